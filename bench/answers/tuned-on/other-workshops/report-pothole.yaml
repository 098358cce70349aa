id: report-pothole
kind: workshop
title: Design a tool that reports a pothole
prompt: |
  Write the definition of a tool that tells the council about a pothole in a road.
  A report has a location and a severity (minor, moderate or dangerous). The user may also give the day they saw it and some photos.
tools:
  - does: reports a pothole to the council
    verbs: [report, file, submit, log, create]
    things: [pothole, hole, road damage, report, road]
    requests:
      - There is a deep hole in the road outside 14 Mill Lane.
      - Tell the council about the pothole by the school.
      - I hit a pothole on the ring road yesterday, here is a photo.
    returns: [reference number, report id, inspection date, tracking link]
    parameters:
      - { role: location, words: [location, address, street, place], type: string, required: true }
      - { role: severity, words: [severity, danger, urgency], type: enum, required: true }
      - { role: seen, words: [seen, noticed, observed, date], type: date, required: false }
      - { role: photos, words: [photos, pictures, images], type: array, required: false }
neighbours:
  - name: get_report_status
    does: shows the progress of an earlier report
    verbs: [get, check, track]
    requests: ["Has the hole I reported last week been fixed?"]
  - name: report_streetlight
    does: reports a broken streetlight
    verbs: [report, file]
    requests: [The lamp outside my house is out.]
  - name: claim_compensation
    does: claims money for damage to a vehicle
    verbs: [claim, recover]
    requests: [I want the council to pay for my burst tyre.]
solution: |
  {
    "name": "report_pothole",
    "description": "Files a new pothole report with the council. Use it when the user has seen a hole in a road and wants it repaired. Do not use it to follow up an earlier report; use get_report_status instead. Returns a reference number and the expected inspection date.",
    "parameters": {
      "type": "object",
      "properties": {
        "location": { "type": "string", "description": "The street address or landmark nearest to the pothole." },
        "severity": { "type": "string", "enum": ["minor", "moderate", "dangerous"], "description": "How much of a hazard the pothole is to road users." },
        "seen_on": { "type": "string", "format": "date", "description": "The day the user saw the pothole, as YYYY-MM-DD." },
        "photos": { "type": "array", "items": { "type": "string" }, "description": "Links to pictures that show the damage." }
      },
      "required": ["location", "severity"]
    }
  }
