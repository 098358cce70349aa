id: fill-departure-descriptions
kind: fill
title: Describe two parameters
prompt: |
  You know these things about the code, and the model does not. Write a description for each parameter that gives its format and its edge case.

  - `airport` takes a three-letter IATA code, such as `LHR`. If the user names a city with several airports, the model should ask which one.
  - `date` reads 9 March 2027 only if it is written `2027-03-09`. Without a date, the code uses today.
template: |
  {
    "name": "list_departures",
    "description": "Lists the flights that leave an airport on one day. Returns their times and destinations. Use it when someone asks what flies from there. Not for fares.",
    "parameters": {
      "type": "object",
      "properties": {
        "airport": {
          "type": "string",
          "description": "{{airport}}"
        },
        "date": {
          "type": "string",
          "description": "{{date}}"
        }
      },
      "required": ["airport"]
    }
  }
blanks:
  - id: airport
    label: Description of airport
    solution: Three-letter IATA code, such as LHR. If the city has several airports, ask which.
    why: It gives the form of the value, and says what to do when the user's words could mean more than one.
    parameter: airport
    rules: [parameter-description-missing, parameter-description-thin]
    mentions:
      - words: iata, (?:three|3)[- ]?(?:\w+ )?(?:letter|char)*, lhr, lgw, jfk, lax, cdg, sfo, icn, ams, code\W+(?:such as|like|e\.g|eg|for example)\W+[a-z]{3}
        otherwise: Say what the value looks like, or it could arrive as “Heathrow” or “London”. Name the kind of code, or show one.
      - words: ask*, clarif*, confirm*, enquir*, inquir*, (?:check|verify) (?:with|which|first), find out, (?:not|never) (?:guess|assume|pick|choose), (?:prompt|query|question) (?:the )?(?:user|them|for), (?:user|them|they|traveller|traveler) (?:\w+ ){0,2}(?:choose|pick|specify|decide|say|select)s?
        otherwise: A user may say only “London”, which has several airports. Tell the model what to do then.
    avoids:
      - words: (?:pick|choose|use|take|assume) the (?:biggest|largest|main|busiest|first|nearest)
        otherwise: The model should ask which airport is meant, not choose one.
      - words: icao, (?:four|4|two|2)[- ]?(?:letter|char)*, egll, kjfk
        otherwise: The code takes the IATA code, which has three letters.
  - id: date
    label: Description of date
    solution: YYYY-MM-DD, such as 2027-03-09. Omit for today.
    why: It settles the order of day and month, and says what leaving the date out will do.
    parameter: date
    rules: [parameter-description-missing, parameter-description-thin]
    mentions:
      - words: yyyy-mm-dd, \d{4}-\d\d-\d\d, iso*, rfc ?3339, year\W+(?:\w+\W+){0,3}month\W+(?:\w+\W+){0,3}day, %y-%m-%d
        otherwise: Give the format that the code reads, as a pattern or an example. Otherwise 9 March could arrive as “09/03” or “03/09”.
      - words: (?<!(?:after|before) )today(?! or (?:later|after))\w*, current (?:day|date), present (?:day|date), this day, now
        otherwise: The date is optional, and without it the code uses today. Say so.
    avoids:
      - words: yyyy\W?dd\W?mm, dd\W?mm\W?yy*, mm\W?dd\W?yy*
        otherwise: The code reads the year, then the month, then the day.
      - words: >-
          (?:yy)?yy(?:[/. _]mm[/. _]|mm)dd, yy-mm-dd, yyyy-m-d, year ?[/.] ?month ?[/.] ?day, %y[/.]?%m[/.]?%d,
          (?:with|by|using) (?:forward )?(?:slashes|dots|spaces),
          (?<!(?:convert|turn|so|rewrite|says|writes|types) )(?:\d{4}[/.]\d\d?[/.]\d\d?|\d{8}|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}|\d{4}-\d-\d\d?|\d{4}-\d\d-\d|\d{4}-(?:1[3-9]|[23]\d)-\d\d)(?! (?:is|becomes|gives|means|as|to|into) ),
          (?:such as|like|e\.g\.?|for example)\W+(?:\d\d?\w{0,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?![^.]+\d{4}-\d\d-\d\d)[a-z]{0,6},
          \d{4}-\d\d-\d\d[t ]\d\d:\d\d\w*, yyyy-mm-dd[t ]hh\w*, date-?time, timestamp
        otherwise: The code reads a date only in the form `2027-03-09`, with hyphens and no time. A model will copy any other form that you show.
alternatives:
  - airport: IATA code (e.g. JFK). Don't guess when a city has more than one.
    date: ISO 8601 date. Defaults to today.
  - airport: 3-letter code, never a name. For London or Paris, check with the user first.
    date: Like 2027-03-09; leave it out to get the current day
  - airport: A code like LHR. Clarify if ambiguous.
    date: "Year, month and day with hyphens. If the user gives none, today's flights are listed."
  - airport: The airport's three letter code; let the user choose if their city has several
    date: "Format: yyyy-mm-dd (optional, default: today)"
mistakes:
  - trips: airport
    answer: { airport: The airport, date: YYYY-MM-DD. Omit for today. }
  - trips: airport
    answer: { airport: "IATA code, such as LHR", date: YYYY-MM-DD. Omit for today. }
  - trips: airport
    answer:
      { airport: Where the flight leaves from. Ask if unclear., date: YYYY-MM-DD. Omit for today. }
  - trips: date
    answer:
      { airport: IATA code. Ask if there are several., date: The day of travel. Omit for today. }
  - trips: date
    answer: { airport: IATA code. Ask if there are several., date: DD/MM/YYYY. Omit for today. }
  - trips: date
    answer: { airport: IATA code. Ask if there are several., date: YYYY-MM-DD }
hints:
  - Two short sentences will do for each. The first says what a value looks like, and the second covers the awkward case.
  - "The hotel search had this one: “Per night, in US dollars. Omit if there is no budget.”"
explanation: The format tells the model how to write a value that it has. The edge case tells it what to do when it has none, or more than one, which is where it would otherwise have to guess.
