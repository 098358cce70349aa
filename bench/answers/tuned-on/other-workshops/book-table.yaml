id: book-table
kind: workshop
title: Design a tool that books a restaurant table
prompt: |
  Write the definition of a tool that books a table for the user at a restaurant.
  A booking has a restaurant, a date and time, and a number of guests. The user may also ask to sit indoors, on the terrace or at the bar.
tools:
  - does: books a table at a restaurant
    verbs: [book, reserve, hold, make]
    things: [table, booking, reservation, restaurant]
    requests:
      - Get us a table for four at the Olive Yard on Friday at eight.
      - Reserve lunch for two on the terrace tomorrow.
      - I want to take six people to dinner at the noodle house tonight.
    returns: [confirmation code, booking id, confirmed time, table number]
    parameters:
      - { role: restaurant, words: [restaurant, venue, place], type: string, required: true }
      - { role: time, words: [time, date, arrival, start], type: date-time, required: true }
      - { role: guests, words: [guests, party size, people, covers], type: integer, required: true }
      - { role: seating, words: [seating, area, section], type: enum, required: false }
neighbours:
  - name: cancel_booking
    does: cancels a table booking
    verbs: [cancel, call off, drop]
    requests: [We cannot make it tonight after all.]
  - name: search_restaurants
    does: finds restaurants by cuisine and area
    verbs: [search, find, recommend]
    requests: ["Where can I get good Thai food nearby?", Suggest somewhere for a birthday dinner.]
  - name: order_delivery
    does: orders food for delivery
    verbs: [order, deliver]
    requests: [Have two pizzas brought to my flat.]
solution: |
  {
    "name": "book_table",
    "description": "Books a table at a restaurant for a given time and number of guests. Use it when the user has chosen a restaurant and wants to reserve a table there. Do not use it to find somewhere to eat or to cancel a booking; use search_restaurants or cancel_booking instead. Returns the confirmation code and the confirmed time.",
    "parameters": {
      "type": "object",
      "properties": {
        "restaurant": { "type": "string", "description": "Name of the restaurant where the user wants to eat, e.g. Olive Yard." },
        "arrival_time": { "type": "string", "format": "date-time", "description": "When the party arrives, in ISO 8601, e.g. 2026-05-08T20:00:00+01:00." },
        "party_size": { "type": "integer", "minimum": 1, "description": "How many people will be at the table, children included." },
        "seating": { "type": "string", "enum": ["indoors", "terrace", "bar"], "description": "Where the party would like to sit. Omit for no preference." }
      },
      "required": ["restaurant", "arrival_time", "party_size"]
    }
  }
