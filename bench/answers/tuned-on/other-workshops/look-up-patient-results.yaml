id: look-up-patient-results
kind: workshop
title: Design a tool that looks up a patient's test results
prompt: |
  Write the definition of a tool that fetches one patient's laboratory results for a clinician. It changes nothing.
  A look-up needs the patient. The clinician may also name a list of tests, an earliest date, a status (preliminary, final or corrected) and a greatest number of results.
tools:
  - does: looks up a patient's laboratory test results
    verbs: [look up, get, fetch, retrieve, show, read]
    things: [result, lab result, test, laboratory report, blood work, patient]
    requests:
      - Is the blood work back for patient 48213?
      - Show me her potassium and creatinine since March.
      - What were his last three cholesterol readings?
    returns: [test name, value, unit, reference range, abnormal flag, collection date]
    parameters:
      - {
          role: patient,
          words: [patient, medical record number, mrn],
          type: string,
          required: true,
        }
      - { role: tests, words: [tests, test names, codes, panels], type: array, required: false }
      - { role: since, words: [since, from, earliest, after, start], type: date, required: false }
      - { role: status, words: [status, state, stage], type: enum, required: false }
      - { role: limit, words: [limit, maximum, count, how many], type: integer, required: false }
neighbours:
  - name: order_lab_test
    does: orders a new laboratory test for a patient
    verbs: [order, request, schedule]
    requests: [Order a thyroid panel for tomorrow morning.]
  - name: find_patient
    does: finds a patient's record number by name and date of birth
    verbs: [find, search, identify]
    requests: ["What is the record number of the woman born on 3 May 1961?"]
solution: |
  {
    "name": "get_patient_results",
    "description": "Looks up one patient's laboratory test results, newest first. Returns each test's name, value, unit, reference range and collection date. Use it when a clinician asks what a test showed or whether blood work is back. Do not use it to order a new test (use order_lab_test) or to find a record number (use find_patient).",
    "parameters": {
      "type": "object",
      "properties": {
        "patient_id": { "type": "string", "description": "The patient's medical record number, such as 48213." },
        "tests": { "type": "array", "items": { "type": "string" }, "description": "Names of the tests to include, such as potassium. Leave it out for all tests." },
        "since": { "type": "string", "format": "date", "description": "Earliest collection date to include, as YYYY-MM-DD." },
        "status": { "type": "string", "enum": ["preliminary", "final", "corrected"], "description": "Include only results at this stage of reporting." },
        "limit": { "type": "integer", "minimum": 1, "default": 20, "description": "Greatest number of results to return. Defaults to 20." }
      },
      "required": ["patient_id"]
    }
  }
