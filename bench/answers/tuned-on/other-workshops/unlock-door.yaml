id: unlock-door
kind: workshop
title: Design a tool that unlocks a door
prompt: |
  Write the definition of a tool that unlocks one smart door in the user's home.
  It needs to know which door. The user may also say how long it stays unlocked before it locks itself again.
tools:
  - does: unlocks a door in the user's home
    verbs: [unlock, open, unlatch, release]
    things: [door, lock, entrance, gate]
    requests:
      - Unlock the front door.
      - Let the plumber in at the back.
      - Open the side door for five minutes.
    returns: [lock state, confirmation, relock time]
    parameters:
      - { role: door, words: [door, lock, entrance], type: string, required: true }
      - {
          role: duration,
          words: [duration, relock after, seconds, minutes],
          type: duration,
          required: false,
        }
neighbours:
  - name: lock_door
    does: locks a door
    verbs: [lock, secure, bolt]
    requests: [Lock up for the night.]
  - name: get_door_status
    does: reports whether a door is locked
    verbs: [check, get, report]
    requests: ["Did I leave the back door unlocked?"]
  - name: create_guest_code
    does: creates a keypad code for a guest
    verbs: [create, issue, generate]
    requests: [Give the cleaner a code for Fridays.]
solution: |
  {
    "name": "unlock_door",
    "description": "Unlocks one smart door in the user's home. Returns the new lock state and the relock time. Use it when the user asks to open a door or let someone in now. Do not use it to check whether a door is locked; use get_door_status instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "door": { "type": "string", "description": "Name of the door to unlock, such as front door." },
        "duration_minutes": { "type": "integer", "minimum": 1, "description": "How many minutes the door stays unlocked before it locks itself again." }
      },
      "required": ["door"]
    }
  }
