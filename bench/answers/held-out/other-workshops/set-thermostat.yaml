id: set-thermostat
kind: workshop
title: Design a tool that sets a room's temperature
prompt: |
  Write the definition of a tool that sets the target temperature of one room's thermostat.
  It needs the room and the target temperature; both are required.
  The user may also give the unit (celsius or fahrenheit) and how long to hold the setting before the usual schedule takes over again; both are optional.
tools:
  - does: sets the target temperature of a room
    verbs: [set, adjust, change, raise, lower]
    things: [thermostat, temperature, target temperature, setpoint, heating]
    requests:
      - Make it 21 degrees in the living room.
      - Turn the bedroom down to 17 for two hours.
      - I'm cold, warm the study up to 72 Fahrenheit.
    returns: [new target, previous target, current temperature, confirmation, time the hold ends]
    parameters:
      - { role: room, words: [room, zone, area, location], type: string, required: true }
      - {
          role: temperature,
          words: [temperature, target, degrees, setpoint],
          type: number,
          required: true,
        }
      - { role: unit, words: [unit, scale], type: enum, required: false }
      - {
          role: hold,
          words: [hold, duration, minutes, hours, how long],
          type: duration,
          required: false,
        }
neighbours:
  - name: get_room_climate
    does: reads a room's current temperature and humidity
    verbs: [get, read, check]
    requests: ["How warm is it in the nursery?", "What is the humidity in the bathroom?"]
  - name: edit_heating_schedule
    does: edits the repeating weekly heating schedule
    verbs: [schedule, edit, program]
    requests: [Have the heating come on at six every weekday.]
solution: |
  {
    "name": "set_thermostat",
    "description": "Sets the target temperature of one room's thermostat. Use it when the user wants a room warmer, cooler or at a certain number of degrees now. Do not use it to read the current temperature (use get_room_climate) or for repeating weekly changes (use edit_heating_schedule). Returns the new target, the previous target and the time at which the hold ends.",
    "parameters": {
      "type": "object",
      "properties": {
        "room": { "type": "string", "description": "Name of the room whose thermostat should change, e.g. living room." },
        "target_temperature": { "type": "number", "description": "The temperature to reach, in degrees of the chosen unit, e.g. 20.5." },
        "unit": { "type": "string", "enum": ["celsius", "fahrenheit"], "default": "celsius", "description": "The scale in which the target is given. Defaults to celsius." },
        "hold_minutes": { "type": "integer", "minimum": 1, "description": "How long to hold the setting, in minutes, before the usual schedule resumes." }
      },
      "required": ["room", "target_temperature"]
    }
  }
