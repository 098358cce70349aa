id: call-contact
kind: workshop
title: Design a tool that calls a contact
prompt: |
  Write the definition of a tool that places a phone call to one of the user's contacts.
  A call needs a contact. The user may also say which of their numbers to ring (mobile, home or work) and ask for the speaker.
tools:
  - does: places a phone call to a contact
    verbs: [call, phone, ring, dial, place]
    things: [call, phone call, contact, person]
    requests:
      - Call my sister.
      - Ring the plumber on his mobile.
      - Get the dentist on the phone, on speaker.
    returns: [call id, call status, number dialled]
    parameters:
      - { role: contact, words: [contact, name, person, callee], type: string, required: true }
      - { role: number type, words: [number type, label, line], type: enum, required: false }
      - {
          role: speaker,
          words: [speaker, speakerphone, hands-free],
          type: boolean,
          required: false,
        }
neighbours:
  - name: send_text
    does: sends a text message
    verbs: [text, send, message]
    requests: [Text my brother that I am late.]
  - name: find_contact
    does: looks up a contact's details
    verbs: [find, look up, search]
    requests: ["What is the vet's number?"]
solution: |
  {
    "name": "call_contact",
    "description": "Places a phone call to one of the user's contacts. Use it when the user asks to ring someone or to speak to them now. Do not use it for written messages; use send_text instead. Returns the call id, the number dialled and the call status.",
    "parameters": {
      "type": "object",
      "properties": {
        "contact": { "type": "string", "description": "Name of the person to ring, as saved in the address book." },
        "number_type": { "type": "string", "enum": ["mobile", "home", "work"], "description": "Which of the contact's numbers to dial." },
        "speaker": { "type": "boolean", "default": false, "description": "True to start the call on the loudspeaker." }
      },
      "required": ["contact"]
    }
  }
