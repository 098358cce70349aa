id: track-parcel
kind: workshop
title: Design a tool that tracks a parcel
prompt: |
  Write the definition of a tool that tells the user where a parcel is.
  It needs the tracking number, which is required.
  The user may also name the carrier (DHL, UPS, FedEx or the post office) and may ask for the full history of scans, yes or no. Both are optional.
tools:
  - does: tells where a parcel is on its way to delivery
    verbs: [track, locate, trace, find, look up, check, get]
    things: [parcel, package, shipment, delivery, tracking]
    requests:
      - Where is my parcel?
      - Has the package left the depot yet?
      - When will shipment JD0146 arrive?
    returns: [current location, delivery status, estimated delivery date, scan history]
    parameters:
      - {
          role: tracking number,
          words: [tracking number, tracking code, parcel id, barcode],
          type: string,
          required: true,
        }
      - { role: carrier, words: [carrier, courier, shipping company], type: enum, required: false }
      - { role: history, words: [history, scans, events, details], type: boolean, required: false }
neighbours:
  - name: reschedule_delivery
    does: changes the day or address of a delivery
    verbs: [reschedule, change, redirect]
    requests: [Bring it on Friday instead., Send it to my office instead of my home.]
  - name: create_shipment
    does: buys a label to send a new parcel
    verbs: [create, send, ship, post]
    requests: [I want to send a box to Lisbon.]
  - name: file_claim
    does: claims compensation for a lost or damaged parcel
    verbs: [claim, report, complain]
    requests: [The box was crushed and I want compensation.]
solution: |
  {
    "name": "track_parcel",
    "description": "Looks up where a parcel is from its tracking number. Returns the current location, the delivery status and the estimated delivery date. Use it when the user asks where a package is or when it will arrive. Do not use it to change the delivery day or address; use reschedule_delivery for that.",
    "parameters": {
      "type": "object",
      "properties": {
        "tracking_number": { "type": "string", "description": "The code on the shipping label or in the dispatch email, such as JD014600003." },
        "carrier": { "type": "string", "enum": ["dhl", "ups", "fedex", "post_office"], "description": "The company carrying the parcel. Leave out to detect it from the tracking number." },
        "include_history": { "type": "boolean", "default": false, "description": "Set to true to list every scan so far as well as the latest one." }
      },
      "required": ["tracking_number"]
    }
  }
