id: unsubscribe-newsletter
kind: workshop
title: Design a tool that unsubscribes from a newsletter
prompt: |
  Write the definition of a tool that takes the user off the mailing list of one newsletter.
  It needs an email address and a newsletter. The user may also give a reason (too frequent, not relevant, never signed up or other).
tools:
  - does: unsubscribes an email address from a newsletter
    verbs: [unsubscribe, remove, opt out, stop, cancel]
    things: [newsletter, subscription, mailing list, subscriber, emails]
    requests:
      - Stop sending me the weekly digest.
      - Take my address off the offers list.
      - I never signed up for this newsletter and I do not want it.
    returns: [confirmation, subscription status, effective date, remaining subscriptions]
    parameters:
      - { role: email, words: [email, address, subscriber], type: string, required: true }
      - { role: newsletter, words: [newsletter, list, publication], type: string, required: true }
      - { role: reason, words: [reason, why, cause], type: enum, required: false }
neighbours:
  - name: subscribe_newsletter
    does: signs an email address up to a newsletter
    verbs: [subscribe, sign up, join]
    requests: [Add me to the gardening newsletter.]
  - name: change_email_frequency
    does: changes how often a newsletter arrives
    verbs: [change, set, reduce]
    requests: [Send me the digest monthly instead of weekly.]
  - name: delete_account
    does: deletes the user's account and data
    verbs: [delete, erase, close]
    requests: [Close my account and erase my data.]
solution: |
  {
    "name": "unsubscribe_newsletter",
    "description": "Removes an email address from the mailing list of one newsletter. Use it when the user no longer wants to receive that newsletter. Do not use it when they only want it less often; use change_email_frequency instead. Returns a confirmation and the date on which the emails stop.",
    "parameters": {
      "type": "object",
      "properties": {
        "email": { "type": "string", "format": "email", "description": "The address at which the user receives the newsletter." },
        "newsletter": { "type": "string", "description": "The name or id of the newsletter to leave, such as weekly-digest." },
        "reason": { "type": "string", "enum": ["too_frequent", "not_relevant", "never_signed_up", "other"], "description": "Why the user is leaving, if they say." }
      },
      "required": ["email", "newsletter"]
    }
  }
