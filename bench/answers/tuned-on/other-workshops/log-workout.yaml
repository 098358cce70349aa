id: log-workout
kind: workshop
title: Design a tool that logs a workout
prompt: |
  Write the definition of a tool that records a finished workout in the user's fitness diary.
  A workout has an activity (run, cycle, swim, strength or yoga) and a duration. The user may also give the date and the distance.
tools:
  - does: records a finished workout in the fitness diary
    verbs: [log, record, save, add, track]
    things: [workout, exercise, session, training, activity]
    requests:
      - I just ran 5 km in half an hour.
      - Put down 45 minutes of yoga for yesterday.
      - Log this morning's swim.
    returns: [entry id, saved workout, calories burned, weekly total]
    parameters:
      - { role: activity, words: [activity, sport, exercise, type], type: enum, required: true }
      - { role: duration, words: [duration, length, minutes], type: duration, required: true }
      - { role: date, words: [date, day, when], type: date, required: false }
      - { role: distance, words: [distance, km, miles], type: number, required: false }
neighbours:
  - name: schedule_workout
    does: schedules a future workout
    verbs: [schedule, plan]
    requests: [Plan a long run for next Sunday.]
  - name: get_training_stats
    does: summarises past training over a period
    verbs: [summarise, show, review]
    requests: ["How far did I cycle this month?", Show my progress since January.]
solution: |
  {
    "name": "log_workout",
    "description": "Records a finished workout in the user's fitness diary. Use it when the user reports exercise that they have done. Do not use it to plan a future session; use schedule_workout for that. Returns the entry id and the estimated calories burned.",
    "parameters": {
      "type": "object",
      "properties": {
        "activity": { "type": "string", "enum": ["run", "cycle", "swim", "strength", "yoga"], "description": "Kind of exercise that was done." },
        "duration_minutes": { "type": "integer", "minimum": 1, "description": "How long the session lasted, in minutes." },
        "date": { "type": "string", "format": "date", "description": "Day of the workout as YYYY-MM-DD; today if left out." },
        "distance_km": { "type": "number", "minimum": 0, "description": "How far the user went, in kilometres." }
      },
      "required": ["activity", "duration_minutes"]
    }
  }
