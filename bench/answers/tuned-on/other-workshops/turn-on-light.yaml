id: turn-on-light
kind: workshop
title: Design a tool that turns on a light
prompt: |
  Write the definition of a tool that turns on one light in the user's home.
  It needs to know which light. The user may also ask for a brightness and for a tone (warm, neutral or cool).
tools:
  - does: turns on a light in the home
    verbs: [turn on, switch on, power on, activate, light up]
    things: [light, lamp, bulb, lighting]
    requests:
      - Turn on the kitchen light.
      - It's too dark in the hall.
      - Switch the bedside lamp on, warm and at half brightness.
    returns: [new state, brightness, light name, confirmation]
    parameters:
      - { role: light, words: [light, lamp, bulb, device], type: string, required: true }
      - {
          role: brightness,
          words: [brightness, level, intensity, percent],
          type: integer,
          required: false,
        }
      - { role: tone, words: [tone, warmth, colour, color], type: enum, required: false }
neighbours:
  - name: turn_off_light
    does: turns a light off
    verbs: [turn off, switch off, power off, deactivate]
    requests: [Turn off the kitchen light., Lights out in the bedroom.]
  - name: list_lights
    does: lists the lights and shows which are on
    verbs: [list, show, check]
    requests: ["Did I leave the garage light on?", "Which lamps are in the study?"]
solution: |
  {
    "name": "turn_on_light",
    "description": "Turns on one light in the user's home, at a chosen brightness and tone if given. Returns the light's name, its new state and its brightness. Use it when the user asks for a lamp to be switched on or says that a room is too dark. Do not use it to switch a light off (use turn_off_light) or to check which lights are on (use list_lights).",
    "parameters": {
      "type": "object",
      "properties": {
        "light_id": { "type": "string", "description": "Identifier of the lamp to switch on, as given by list_lights." },
        "brightness": { "type": "integer", "minimum": 1, "maximum": 100, "description": "How bright it should be, in percent from 1 to 100." },
        "tone": { "type": "string", "enum": ["warm", "neutral", "cool"], "description": "The shade of white that the bulb gives." }
      },
      "required": ["light_id"]
    }
  }
