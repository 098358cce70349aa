id: seat-class
kind: choice
title: Choose a type for the seat class
prompt: A tool books a train seat in one of three classes.
questions:
  - id: type
    ask: Which design lets no wrong class through?
    options:
      - id: text
        text: A string, described as “the seat class”
        correct: false
      - id: listed
        text: A string with an `enum` of the three classes
        correct: true
      - id: flags
        text: Three booleans, one for each class
        correct: false
