id: reserve-bicycle
kind: workshop
title: Design a tool that reserves a bicycle
prompt: |
  Write the definition of a tool that holds one bicycle for the user at a docking station.
  A reservation has a station and a start. The user may also ask for a kind of bicycle and for a length.
tools: # one entry for each tool that the learner writes
  - does: reserves a bicycle at a station
    verbs: [reserve, book, hold, hire, rent]
    things: [bicycle, bike, reservation, booking, ride]
    requests: # what users say when they need it
      - Keep a bike for me at the harbour at nine.
      - I need an e-bike from the station tomorrow morning.
      - Book me a cargo bike for two hours.
    returns: [reservation code, unlock code, dock number, price]
    parameters: # by role, since the learner chooses the names
      - { role: station, words: [station, dock, pickup place], type: string, required: true }
      - { role: start, words: [start, pickup time, from], type: date-time, required: true }
      - { role: kind, words: [kind, type, model], type: enum, required: false }
      - { role: length, words: [duration, length, minutes, hours], type: duration, required: false }
neighbours: # the tools that it is sent with
  - name: cancel_reservation
    does: cancels a reservation
    verbs: [cancel, release, drop]
    requests: [I no longer need the bike.]
  - name: find_stations
    does: lists stations and their free bicycles
    verbs: [find, list, look up]
    requests: ["Where is the nearest dock?", "Are there any bikes left at the museum?"]
solution: |
  {
    "name": "reserve_bicycle",
    "description": "Reserves one bicycle for the user at a docking station from a given time. Returns the reservation code, the dock number and the price. Use it when the user wants a bike kept for a coming ride. Do not use it to cancel a reservation (use cancel_reservation) or to see where bikes are free (use find_stations).",
    "parameters": {
      "type": "object",
      "properties": {
        "station": { "type": "string", "description": "Name of the docking station where the bicycle is collected, such as Harbour East." },
        "start_time": { "type": "string", "format": "date-time", "description": "When the reservation begins, in ISO 8601 with an offset, such as 2026-05-04T09:00:00+02:00." },
        "bicycle_type": { "type": "string", "enum": ["standard", "electric", "cargo"], "description": "The kind of bicycle to hold. Leave it out if any kind will do." },
        "duration_minutes": { "type": "integer", "minimum": 15, "default": 60, "description": "How long the bicycle is needed, in minutes. Defaults to 60." }
      },
      "required": ["station", "start_time"]
    }
  }
