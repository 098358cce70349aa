id: post-chat-message
kind: workshop
title: Design a tool that posts a chat message
prompt: |
  Write the definition of a tool that posts one new message to a channel in the team's chat.
  A message has a channel and a text. The user may also give a list of people to mention, and ask for it to be posted silently.
tools:
  - does: posts a message to a team chat channel
    verbs: [post, send, write, announce, share]
    things: [message, chat, channel, announcement, update]
    requests:
      - Tell the design channel that the review has moved to three.
      - Post in general that the office is closed on Friday.
      - Let the team know in chat that the release is out, and tag the testers.
    returns: [message id, timestamp, link]
    parameters:
      - { role: channel, words: [channel, room, conversation], type: string, required: true }
      - { role: text, words: [text, message, body, content], type: string, required: true }
      - { role: mentions, words: [mentions, tag, people, users], type: array, required: false }
      - { role: silent, words: [silent, quiet, mute, notify], type: boolean, required: false }
neighbours:
  - name: edit_message
    does: changes the text of a message already posted
    verbs: [edit, change, correct]
    requests: [Fix the typo in my last message.]
  - name: search_messages
    does: finds earlier messages in the chat
    verbs: [search, find, read]
    requests: ["What did the support channel say about the outage?"]
  - name: send_email
    does: sends an email
    verbs: [email, mail]
    requests: [Email the invoice to the client.]
solution: |
  {
    "name": "post_chat_message",
    "description": "Posts one new message to a channel in the team's chat. Returns the message id, its timestamp and a link to it. Use it when the user wants to tell or announce something to a channel. Do not use it to correct a message already posted (use edit_message) or to write an email (use send_email).",
    "parameters": {
      "type": "object",
      "properties": {
        "channel": { "type": "string", "description": "Name of the channel to post in, such as design." },
        "text": { "type": "string", "description": "The words of the message, exactly as readers will see them." },
        "mentions": { "type": "array", "items": { "type": "string" }, "description": "Usernames of the people to tag in the message." },
        "silent": { "type": "boolean", "default": false, "description": "Whether to post without sending notifications. Defaults to false." }
      },
      "required": ["channel", "text"]
    }
  }
