id: reschedule-delivery
kind: workshop
title: Design a tool that reschedules a delivery
prompt: |
  Write the definition of a tool that moves a parcel's delivery to another day.
  It needs the tracking number and the new date. The user may also choose a time slot (morning, afternoon or evening).
tools:
  - does: moves a parcel's delivery to another day
    verbs: [reschedule, move, postpone, change, rebook]
    things: [delivery, parcel, package, shipment]
    requests:
      - I won't be home tomorrow, bring it on Friday.
      - Move my delivery to Saturday morning.
      - Can the parcel come next week instead?
    returns: [new delivery date, time window, confirmation number, fee]
    parameters:
      - {
          role: parcel,
          words: [tracking number, parcel, shipment, delivery id],
          type: string,
          required: true,
        }
      - { role: date, words: [new date, date, day], type: date, required: true }
      - { role: slot, words: [slot, window, time of day], type: enum, required: false }
neighbours:
  - name: track_parcel
    does: shows where a parcel is and when it is due
    verbs: [track, locate, find]
    requests: ["Where is my package?"]
  - name: change_address
    does: sends a parcel to a different address
    verbs: [redirect, reroute, forward]
    requests: [Send it to my office instead.]
  - name: cancel_delivery
    does: cancels a delivery and returns the parcel to the sender
    verbs: [cancel, stop, refuse]
    requests: [I don't want the parcel any more.]
solution: |
  {
    "name": "reschedule_delivery",
    "description": "Moves a parcel's delivery to another day. Returns the new delivery date, the time window and a confirmation number. Use it when the user wants a parcel to arrive on a different day. Do not use it to find out where a parcel is; use track_parcel instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "tracking_number": { "type": "string", "description": "The carrier's code for the parcel, as shown in the shipping email." },
        "new_date": { "type": "string", "format": "date", "description": "Day the parcel should arrive, as YYYY-MM-DD." },
        "time_slot": { "type": "string", "enum": ["morning", "afternoon", "evening"], "description": "Preferred part of the day for the delivery." }
      },
      "required": ["tracking_number", "new_date"]
    }
  }
