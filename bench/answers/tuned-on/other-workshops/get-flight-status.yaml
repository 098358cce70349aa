id: get-flight-status
kind: workshop
title: Design a tool that gets a flight's status
prompt: |
  Write the definition of a tool that reports the current status of one flight.
  It needs a flight number. The user may also give the date of departure and the airport that it leaves from.
tools:
  - does: reports the current status of a flight
    verbs: [get, check, track, look up, report]
    things: [flight, status, flight status, plane]
    requests:
      - Is flight ZX204 on time?
      - Which gate does my flight leave from tomorrow?
      - Has the plane from Lisbon landed yet?
    returns: [status, delay, gate, terminal, departure time, arrival time]
    parameters:
      - {
          role: flight number,
          words: [flight number, flight, flight code],
          type: string,
          required: true,
        }
      - { role: date, words: [date, day, departure date], type: date, required: false }
      - {
          role: airport,
          words: [airport, origin, departure airport],
          type: string,
          required: false,
        }
neighbours:
  - name: search_flights
    does: finds flights and fares between two cities
    verbs: [search, find, compare]
    requests: [Find me a cheap flight to Rome in May.]
  - name: change_booking
    does: moves a passenger to another flight
    verbs: [change, rebook, move]
    requests: [Put me on a later flight.]
solution: |
  {
    "name": "get_flight_status",
    "description": "Reports the current status of one flight. Use it when the user asks whether a flight is on time, has landed or has a gate. Do not use it to shop for fares; use search_flights instead. Returns the status, any delay, the gate and the expected departure and arrival times.",
    "parameters": {
      "type": "object",
      "properties": {
        "flight_number": { "type": "string", "description": "Airline code followed by digits, such as ZX204." },
        "date": { "type": "string", "format": "date", "description": "Local day of departure as YYYY-MM-DD. Today if left out." },
        "airport": { "type": "string", "description": "Three-letter code of the airport that the flight leaves from, such as LIS." }
      },
      "required": ["flight_number"]
    }
  }
