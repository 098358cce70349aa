id: search-jobs
kind: workshop
title: Design a tool that searches job adverts
prompt: |
  Write the definition of a tool that searches the open adverts on a job board.
  A search has keywords, such as "c++ developer". The user may also give a location, a minimum yearly salary, a contract type (permanent, temporary or internship) and ask for remote work only.
tools:
  - does: searches open job adverts by keyword
    verbs: [search, find, look for, browse, list]
    things: [job, advert, vacancy, opening, position, posting]
    requests:
      - Find me c++ jobs in Leeds.
      - Are there any remote .NET or c# roles paying over 60,000?
      - I am looking for a temporary nursing vacancy.
    returns: [matching adverts, job title, employer, salary, advert id, link]
    parameters:
      - {
          role: keywords,
          words: [keywords, query, search terms, skills],
          type: string,
          required: true,
        }
      - { role: location, words: [location, city, place, region], type: string, required: false }
      - { role: salary, words: [salary, minimum pay, wage], type: number, required: false }
      - {
          role: contract,
          words: [contract, employment type, job type],
          type: enum,
          required: false,
        }
      - { role: remote, words: [remote, work from home], type: boolean, required: false }
neighbours:
  - name: apply_to_job
    does: submits an application for one advert
    verbs: [apply, submit]
    requests: [Send my CV for the c++ role., Apply to the second one.]
  - name: create_job_alert
    does: sets up email alerts about future adverts
    verbs: [alert, subscribe, notify]
    requests: [Email me whenever a new Node.js job appears.]
solution: |
  {
    "name": "search_jobs",
    "description": "Searches the open job adverts on the board by keyword. Use it when the user is looking for vacancies, such as c++ roles in a city. Do not use it to submit an application; use apply_to_job for that. Returns the matching adverts, each with its id, job title, employer and salary.",
    "parameters": {
      "type": "object",
      "properties": {
        "keywords": { "type": "string", "description": "Skills or job titles to match, such as c++ developer." },
        "location": { "type": "string", "description": "City or region where the work is based." },
        "min_salary": { "type": "number", "minimum": 0, "description": "Lowest acceptable yearly pay in pounds, such as 60000." },
        "contract_type": { "type": "string", "enum": ["permanent", "temporary", "internship"], "description": "Kind of employment to keep; all kinds if left out." },
        "remote_only": { "type": "boolean", "default": false, "description": "True to keep only jobs that can be done from home." }
      },
      "required": ["keywords"]
    }
  }
