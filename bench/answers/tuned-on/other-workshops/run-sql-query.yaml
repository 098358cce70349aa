id: run-sql-query
kind: workshop
title: Design a tool that runs a SQL query
prompt: |
  Write the definition of a tool that runs one read-only SQL query on a database.
  It needs the query and the database. The user may also set a limit on the rows and a timeout.
tools:
  - does: runs a read-only SQL query on a database
    verbs: [run, execute, query, select]
    things: [sql, query, database, select statement, data]
    requests:
      - How many orders did we take last month?
      - Run this SELECT on the sales database.
      - Show me the ten customers who spent the most.
    returns: [rows, column names, row count, results]
    parameters:
      - { role: query, words: [query, sql, statement], type: string, required: true }
      - { role: database, words: [database, db, connection], type: string, required: true }
      - { role: limit, words: [limit, max rows, row count], type: integer, required: false }
      - { role: timeout, words: [timeout, time limit, seconds], type: duration, required: false }
neighbours:
  - name: describe_table
    does: describes the columns and types of a table
    verbs: [describe, inspect]
    requests: ["What columns does the orders table have?"]
  - name: modify_records
    does: inserts, updates or deletes records
    verbs: [insert, update, delete, modify]
    requests: [Delete the test accounts., Change this customer's address.]
solution: |
  {
    "name": "run_sql_query",
    "description": "Runs one read-only SQL query on a database. Use it when the user asks a question that the stored data can answer or gives a SELECT to run. Do not use it to insert, update or delete records; use modify_records instead. Returns the column names, the rows and a row count.",
    "parameters": {
      "type": "object",
      "properties": {
        "query": { "type": "string", "description": "A single SQL SELECT statement to execute." },
        "database": { "type": "string", "description": "Name of the database to read from, such as sales." },
        "max_rows": { "type": "integer", "minimum": 1, "default": 100, "description": "The most rows to give back. Defaults to 100." },
        "timeout_seconds": { "type": "integer", "minimum": 1, "description": "How long to wait before giving up, in seconds." }
      },
      "required": ["query", "database"]
    }
  }
