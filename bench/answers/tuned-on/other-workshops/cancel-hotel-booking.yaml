id: cancel-hotel-booking
kind: workshop
title: Design a tool that cancels a hotel booking
prompt: |
  Write the definition of a tool that cancels one of the user's hotel bookings.
  It must be given the booking reference and the guest's surname; both are required.
  The user may also give a reason, in their own words, and choose how any refund is paid: to the original card, as a voucher or as loyalty points. Both of these are optional.
  The tool is sent with change_booking, which changes the dates or room of a booking, and get_booking, which shows a booking and its cancellation terms.
tools:
  - does: cancels a hotel booking
    verbs: [cancel, call off, void, withdraw]
    things: [hotel booking, booking, reservation, stay, room, hotel]
    requests:
      - Cancel my hotel in Lisbon.
      - Our trip is off, so we won't need the room.
      - Call off booking HX4821 and give me a voucher.
    returns: [cancellation number, confirmation, refund amount, cancellation fee, status]
    parameters:
      - {
          role: reference,
          words: [booking reference, confirmation number, booking id, reservation code],
          type: string,
          required: true,
        }
      - {
          role: surname,
          words: [surname, last name, family name, guest name],
          type: string,
          required: true,
        }
      - { role: reason, words: [reason, why, explanation], type: string, required: false }
      - {
          role: refund method,
          words: [refund method, refund to, refund type],
          type: enum,
          required: false,
        }
neighbours:
  - name: change_booking
    does: changes the dates or room of a booking
    verbs: [change, move, modify, extend]
    requests:
      - Move my stay to next weekend.
      - Can we have a twin room instead?
  - name: get_booking
    does: shows a booking and its cancellation terms
    verbs: [get, show, look up, check]
    requests:
      - What time is check-in?
      - What are the terms of my booking?
solution: |
  {
    "name": "cancel_hotel_booking",
    "description": "Cancels an existing hotel booking, which cannot be undone. Use it when the user says that they no longer need the room or asks to call off a stay. Do not use it to change dates or rooms (use change_booking) or just to read the terms (use get_booking). Returns a cancellation number, any fee charged and the refund amount.",
    "parameters": {
      "type": "object",
      "properties": {
        "booking_reference": { "type": "string", "description": "The code on the booking confirmation, such as HX4821." },
        "guest_surname": { "type": "string", "description": "Family name of the lead guest, as spelled on the booking." },
        "reason": { "type": "string", "description": "Why the user is cancelling, in their own words. Leave out if they did not say." },
        "refund_method": { "type": "string", "enum": ["original_card", "voucher", "loyalty_points"], "default": "original_card", "description": "How any refund is paid. Defaults to original_card." }
      },
      "required": ["booking_reference", "guest_surname"]
    }
  }
