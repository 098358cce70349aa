id: reply-to-email
kind: workshop
title: Design a tool that replies to an email
prompt: |
  Write the definition of a tool that sends a reply to an email that the user has received.
  A reply needs the original message and a body. The user may also ask to reply to everyone and to attach files.
tools:
  - does: sends a reply to a received email
    verbs: [reply, answer, respond, write back]
    things: [email, reply, message, mail, thread]
    requests:
      - Reply to the landlord that Friday is fine.
      - Answer that last email and say thank you.
      - Write back to everyone on the thread with the slides attached.
    returns: [message id, thread id, recipients, time sent]
    parameters:
      - {
          role: original,
          words: [message id, email id, original, thread],
          type: string,
          required: true,
        }
      - { role: body, words: [body, text, content], type: string, required: true }
      - {
          role: reply all,
          words: [reply all, everyone, all recipients],
          type: boolean,
          required: false,
        }
      - { role: attachments, words: [attachments, files], type: array, required: false }
neighbours:
  - name: compose_email
    does: starts a new email conversation
    verbs: [compose, start, begin]
    requests: [Write a new email to the dentist.]
  - name: forward_email
    does: forwards an email to someone else
    verbs: [forward, pass on]
    requests: [Pass this invoice on to accounting.]
  - name: search_inbox
    does: finds emails in the mailbox
    verbs: [search, find, look up]
    requests: ["Did the bank write to me this week?"]
solution: |
  {
    "name": "reply_to_email",
    "description": "Sends a reply to an email that the user has received, in the same thread. Use it when the user wants to answer a message in their inbox. Do not use it to start a new conversation; use compose_email instead. Returns the message id of the reply, its recipients and the time sent.",
    "parameters": {
      "type": "object",
      "properties": {
        "message_id": { "type": "string", "description": "Id of the original email that is being answered." },
        "body": { "type": "string", "description": "Plain text of the reply, with greeting and sign-off." },
        "reply_all": { "type": "boolean", "default": false, "description": "True to answer all recipients rather than only the sender." },
        "attachments": { "type": "array", "items": { "type": "string" }, "description": "Ids of the files to attach to the reply." }
      },
      "required": ["message_id", "body"]
    }
  }
