/** A workshop with only the fields that every one needs. Tests rely on its line numbers. */
export const LAUNDRY = `id: start-wash
kind: workshop
title: Design a tool that starts a wash
prompt: Write the definition of a tool that starts one washing machine in a shared laundry.
tools:
  - does: starts a wash in a washing machine
    verbs: [start, run, begin]
    things: [wash, washing machine, load, laundry]
    requests:
      - Start machine four on the wool programme.
    returns: [finish time, wash id]
    parameters:
      - { role: machine, words: [machine, washer], type: integer, required: true }
      - { role: programme, words: [programme, cycle], type: enum, required: false }
neighbours:
  - name: stop_wash
    does: stops a wash that is running
    verbs: [stop, cancel]
    requests: [Stop my wash.]
solution: |
  {
    "name": "start_wash",
    "description": "Starts a wash in one washing machine. Returns the wash id and its finish time. Use it when the user has loaded a machine and asks to start it. To stop a wash that is running, use stop_wash instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "machine": { "type": "integer", "minimum": 1, "description": "The number on the door of the machine." },
        "programme": { "type": "string", "enum": ["cotton", "wool"], "description": "The cycle that suits the fabric." }
      },
      "required": ["machine"]
    }
  }
`;
