id: revoke-api-key
kind: workshop
title: Design a tool that revokes an API key
prompt: |
  Write the definition of a tool that permanently revokes one API key.
  It needs the key's id. The user may also give a reason (leaked, unused or replaced) and say whether to notify the key's owner.
tools:
  - does: permanently revokes an API key
    verbs: [revoke, invalidate, disable, deactivate, kill]
    things: [api key, key, token, credential]
    requests:
      - My key leaked, shut it off now.
      - Revoke the old staging key.
      - We no longer use that token, so disable it and tell its owner.
    returns: [key id, revoked status, time of revocation, confirmation]
    parameters:
      - { role: key, words: [key, key id, token], type: string, required: true }
      - { role: reason, words: [reason, cause, why], type: enum, required: false }
      - { role: notify, words: [notify, email owner, alert], type: boolean, required: false }
neighbours:
  - name: create_api_key
    does: creates a new API key
    verbs: [create, issue, generate]
    requests: ["I need a new key for the mobile app."]
  - name: list_api_keys
    does: lists the account's keys and when they were last used
    verbs: [list, show, find]
    requests: ["Which keys do we have?", "When was the staging key last used?"]
solution: |
  {
    "name": "revoke_api_key",
    "description": "Permanently revokes one API key so that it stops working. Returns the key ID, its revoked status and the time of revocation. Use it when the user says a key has leaked or is no longer needed. Do not use it to issue a new key; use create_api_key instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "key_id": { "type": "string", "description": "Identifier of the key to revoke, as shown by list_api_keys." },
        "reason": { "type": "string", "enum": ["leaked", "unused", "replaced"], "description": "Why the key is being revoked, for the audit log." },
        "notify_owner": { "type": "boolean", "description": "Whether to email the key's owner about the revocation." }
      },
      "required": ["key_id"]
    }
  }
