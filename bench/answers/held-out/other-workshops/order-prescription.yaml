id: order-prescription
kind: workshop
title: Design a tool that orders a repeat prescription
prompt: |
  Write the definition of a tool that orders a repeat of a medicine already prescribed to the user from a pharmacy.
  An order must name the medicine and the pharmacy; both are required.
  The user may also say how they want to get it (collection, home delivery or post) and the date by which they need it. Both of these are optional.
  The tool is sent with track_order, which reports on an order already placed, find_pharmacies, which lists pharmacies nearby, and book_appointment, which books a doctor's appointment for new symptoms or a different dose.
tools:
  - does: orders a repeat prescription from a pharmacy
    verbs: [order, reorder, request, refill, renew]
    things: [repeat prescription, prescription, medicine, medication, refill, tablets]
    requests:
      - I'm running out of my blood pressure tablets.
      - Order another inhaler from the High Street pharmacy.
      - Can I get my usual prescription delivered by Friday?
    returns: [order number, confirmation, status, ready date, charge, repeats left]
    parameters:
      - {
          role: medicine,
          words: [medicine, medication, drug, prescription, item],
          type: string,
          required: true,
        }
      - {
          role: pharmacy,
          words: [pharmacy, chemist, branch, drugstore],
          type: string,
          required: true,
        }
      - {
          role: delivery method,
          words: [delivery, collection, method, fulfilment, pickup],
          type: enum,
          required: false,
        }
      - {
          role: needed by,
          words: [needed by, date, deadline, ready by],
          type: date,
          required: false,
        }
neighbours:
  - name: track_order
    does: reports the progress of an order already placed
    verbs: [track, check, follow]
    requests:
      - Is my prescription ready yet?
      - Where is my delivery?
  - name: find_pharmacies
    does: lists nearby pharmacies and their opening hours
    verbs: [find, list, search]
    requests:
      - Where is the nearest chemist?
      - Which pharmacy is open on Sunday?
  - name: book_appointment
    does: books an appointment with a doctor
    verbs: [book, schedule, arrange]
    requests:
      - I need to see a doctor about a rash.
      - I think my dose should be changed.
solution: |
  {
    "name": "order_repeat_prescription",
    "description": "Orders a repeat of a medicine already prescribed to the user from a pharmacy. Use it when the user is running low on a regular medicine or asks for a refill. Do not use it to check on an order already placed (use track_order) or for new symptoms or a different dose (use book_appointment). Returns the order number, its status and the date on which the medicine should be ready.",
    "parameters": {
      "type": "object",
      "properties": {
        "medicine": { "type": "string", "description": "Name and strength of the medicine as on its label, such as ramipril 5 mg." },
        "pharmacy": { "type": "string", "description": "Name and branch of the pharmacy that should fill the order." },
        "delivery_method": { "type": "string", "enum": ["collection", "home_delivery", "post"], "default": "collection", "description": "How the user will get the medicine. Defaults to collection." },
        "needed_by": { "type": "string", "format": "date", "description": "The latest day on which the user needs it, as YYYY-MM-DD." }
      },
      "required": ["medicine", "pharmacy"]
    }
  }
