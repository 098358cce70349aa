id: email-invoice
kind: workshop
title: Design a tool that emails an invoice
prompt: |
  Write the definition of a tool that emails an existing invoice to a customer.
  It needs the invoice and the recipient's address. The user may also give people to copy in and choose the attachment's format: PDF, HTML or XML.
tools:
  - does: emails an existing invoice to a customer
    verbs: [email, send, mail, deliver, forward]
    things: [invoice, bill, email, attachment]
    requests:
      - Send invoice 2041 to the bakery's accounts address.
      - Email the March bill to the client and copy in our bookkeeper.
      - Can you forward that invoice to them as a PDF?
    returns: [message id, delivery status, time sent, recipients]
    parameters:
      - { role: invoice, words: [invoice, invoice number, bill], type: string, required: true }
      - {
          role: recipient,
          words: [recipient, to, email address, customer email],
          type: string,
          required: true,
        }
      - { role: copies, words: [cc, copy, other recipients], type: array, required: false }
      - { role: format, words: [format, file type, attachment], type: enum, required: false }
neighbours:
  - name: create_invoice
    does: creates a new invoice from line items
    verbs: [create, draft, raise]
    requests: [Make a new invoice for ten hours of design work.]
  - name: record_payment
    does: records a payment against an invoice
    verbs: [record, mark, settle]
    requests: [The bakery has paid 300 euros., Mark invoice 2041 as paid.]
  - name: void_invoice
    does: voids an invoice that was issued by mistake
    verbs: [void, cancel, annul]
    requests: [That invoice was a duplicate so cancel it.]
solution: |
  {
    "name": "email_invoice",
    "description": "Emails an existing invoice to a customer as an attachment. Use it when the user wants a bill sent or forwarded to someone. Do not use it to draft a new invoice; use create_invoice for that. Returns the message id and the delivery status.",
    "parameters": {
      "type": "object",
      "properties": {
        "invoice_number": { "type": "string", "description": "Number printed on the invoice to send, such as INV-2041." },
        "recipient_email": { "type": "string", "format": "email", "description": "Address of the customer who should receive it." },
        "cc": { "type": "array", "items": { "type": "string", "format": "email" }, "description": "Further addresses that get a copy." },
        "format": { "type": "string", "enum": ["pdf", "html", "xml"], "default": "pdf", "description": "File type of the attachment; pdf if left out." }
      },
      "required": ["invoice_number", "recipient_email"]
    }
  }
