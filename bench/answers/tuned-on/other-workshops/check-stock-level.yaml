id: check-stock-level
kind: workshop
title: Design a tool that checks a stock level
prompt: |
  Write the definition of a tool that tells the user how much of one product a warehouse holds.
  A check has a product and a warehouse. The user may also choose a unit (items, cases or pallets) and ask to count reserved stock too.
tools:
  - does: checks how much of a product is in stock at a warehouse
    verbs: [check, get, look up, count, show]
    things: [stock, stock level, inventory, quantity, product]
    requests:
      - How many of SKU 4471 do we have in the north warehouse?
      - Are the blue helmets still in stock at the depot?
      - Tell me how many pallets of printer paper are left, reserved ones included.
    returns: [quantity on hand, available quantity, reserved quantity, bin location]
    parameters:
      - { role: product, words: [product, sku, item, article], type: string, required: true }
      - { role: warehouse, words: [warehouse, site, depot], type: string, required: true }
      - { role: unit, words: [unit, measure, packaging], type: enum, required: false }
      - { role: reserved, words: [reserved, allocated, committed], type: boolean, required: false }
neighbours:
  - name: adjust_stock
    does: corrects the recorded quantity of a product
    verbs: [adjust, correct, update, write off]
    requests: ["Three boxes were damaged, take them off the count."]
  - name: create_purchase_order
    does: orders more of a product from a supplier
    verbs: [order, reorder, buy]
    requests: [Order two hundred more helmets.]
solution: |
  {
    "name": "check_stock_level",
    "description": "Looks up how much of one product is in stock at a warehouse. Use it when the user asks whether an item is available or how many are left. Do not use it to correct a count or order more; use adjust_stock or create_purchase_order instead. Returns the quantity on hand and the bin location.",
    "parameters": {
      "type": "object",
      "properties": {
        "sku": { "type": "string", "description": "The catalogue code of the product, such as HLM-4471." },
        "warehouse": { "type": "string", "description": "The name or code of the warehouse to look in." },
        "unit": { "type": "string", "enum": ["items", "cases", "pallets"], "default": "items", "description": "The unit in which the quantity is counted." },
        "include_reserved": { "type": "boolean", "default": false, "description": "Whether to count stock already set aside for orders." }
      },
      "required": ["sku", "warehouse"]
    }
  }
