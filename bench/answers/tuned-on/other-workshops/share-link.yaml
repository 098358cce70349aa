id: share-link
kind: workshop
title: Design a tool that makes a sharing link for a file
prompt: |
  Write the definition of a tool that makes a link through which other people can open one of the user's files.
  A link has a file and an access level (view, comment or edit). The user may also ask for an expiry date and a password.
tools:
  - does: creates a sharing link for a file
    verbs: [create, make, generate, share]
    things: [link, sharing link, URL, file, document]
    requests:
      - Give me a link to the budget that I can send to the team.
      - Share this document so that anyone with the link can edit it.
      - I need a view-only link to the slides that expires on Friday.
    returns: [URL, link, link id, expiry date]
    parameters:
      - { role: file, words: [file, document, path], type: string, required: true }
      - { role: access, words: [access, permission, role, level], type: enum, required: true }
      - {
          role: expiry,
          words: [expiry, expires, expiration, valid until],
          type: date,
          required: false,
        }
      - { role: password, words: [password, passcode, passphrase], type: string, required: false }
neighbours:
  - name: revoke_link
    does: disables an existing sharing link
    verbs: [revoke, disable, remove]
    requests: [Stop that link from working.]
  - name: search_files
    does: finds files by name or content
    verbs: [search, find, look up]
    requests: ["Where is last year's budget?"]
solution: |
  {
    "name": "create_share_link",
    "description": "Creates a sharing link through which other people can open one file. Returns the URL, the link id and the expiry date if there is one. Use it when the user wants a link to send to someone. Do not use it to disable a link (use revoke_link) or to find a file (use search_files).",
    "parameters": {
      "type": "object",
      "properties": {
        "file_id": { "type": "string", "description": "Identifier of the file to share, as given by search_files." },
        "access": { "type": "string", "enum": ["view", "comment", "edit"], "description": "What people who have the link may do with the file." },
        "expires_on": { "type": "string", "format": "date", "description": "Last day on which the link works, as YYYY-MM-DD." },
        "password": { "type": "string", "description": "A secret that visitors must type before the file opens." }
      },
      "required": ["file_id", "access"]
    }
  }
