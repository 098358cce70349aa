id: confirm-order
kind: workshop
title: Design a tool that confirms an order
prompt: |
  Write the definition of a tool that confirms a pending order in an online shop, so that it is charged and sent.
  It needs the order and the payment method. The user may also choose a delivery speed (standard or express).
tools:
  - does: confirms a pending order so that it is charged and sent
    verbs: [confirm, finalize, place, complete, approve, submit]
    things: [order, purchase, checkout]
    requests:
      - Yes, go ahead with that order.
      - Everything looks right, so put it on my saved card.
      - Confirm order 5521 with express delivery.
    returns: [confirmation number, total charged, delivery date, receipt]
    parameters:
      - { role: order, words: [order, order number, purchase], type: string, required: true }
      - { role: payment method, words: [payment, card, wallet], type: string, required: true }
      - { role: delivery speed, words: [delivery, shipping, speed], type: enum, required: false }
neighbours:
  - name: cancel_order
    does: cancels an order
    verbs: [cancel, call off, void]
    requests: [I don't want that order any more.]
  - name: track_order
    does: shows where a sent order is
    verbs: [track, locate, check]
    requests: ["Where is my parcel?", "Has my order shipped yet?"]
  - name: update_order
    does: changes the items or address of a pending order
    verbs: [update, change, edit]
    requests: [Make that two mugs instead of one.]
solution: |
  {
    "name": "confirm_order",
    "description": "Confirms a pending order, which charges the payment method and releases the goods for shipping. Returns the confirmation number, the total charged and the expected delivery date. Use it when the user has reviewed an order and says to go ahead. Do not use it to change items (use update_order), to call an order off (use cancel_order) or to find a parcel (use track_order).",
    "parameters": {
      "type": "object",
      "properties": {
        "order_id": { "type": "string", "description": "Identifier of the pending order, such as ORD-5521." },
        "payment_method_id": { "type": "string", "description": "Identifier of the saved card or wallet to charge." },
        "delivery_speed": { "type": "string", "enum": ["standard", "express"], "description": "How fast the goods are sent; standard if left out." }
      },
      "required": ["order_id", "payment_method_id"]
    }
  }
