id: search-recipes
kind: workshop
title: Design a tool that searches a recipe collection
prompt: |
  Write the definition of a tool that searches a collection of recipes and lists the ones that match.
  Every search needs a query, such as a dish or an ingredient (required).
  The user may also give a diet, which is one of vegetarian, vegan or gluten-free (optional),
  the longest cooking time they will accept (optional), and how many results they want (optional).
tools:
  - does: searches the recipe collection for matching recipes
    verbs: [search, find, look up, browse, list]
    things: [recipe, dish, meal, cookbook, recipe collection]
    requests:
      - What can I cook with leeks and potatoes?
      - Find me a vegan curry that takes under half an hour.
      - Give me five ideas for dinner tonight.
    returns: [matching recipes, recipe id, title, summary, cooking time, rating]
    parameters:
      - {
          role: query,
          words: [query, keywords, search terms, dish, ingredient],
          type: string,
          required: true,
        }
      - {
          role: diet,
          words: [diet, dietary restriction, vegetarian, vegan],
          type: enum,
          required: false,
        }
      - {
          role: cooking time,
          words: [cooking time, max time, minutes, duration],
          type: duration,
          required: false,
        }
      - {
          role: limit,
          words: [limit, count, number of results, max results],
          type: integer,
          required: false,
        }
neighbours:
  - name: get_recipe
    does: gets the full ingredients and steps of one recipe by its id
    verbs: [get, open, read, show]
    requests: [Show me the steps for that second one., "How much flour goes into recipe 412?"]
  - name: save_recipe
    does: adds the user's own recipe to the collection
    verbs: [save, add, store, create]
    requests: [Save my plum cake recipe., Add this soup to my cookbook.]
solution: |
  {
    "name": "search_recipes",
    "description": "Searches the recipe collection for recipes that match a dish or an ingredient. Returns a list of matching recipes, each with its recipe id, title and cooking time. Use it when the user wants ideas for what to cook or is looking for a dish. Do not use it to read the full steps of one recipe; use get_recipe for that.",
    "parameters": {
      "type": "object",
      "properties": {
        "query": { "type": "string", "description": "The dish or ingredients to look for, such as 'leek soup'." },
        "diet": { "type": "string", "enum": ["vegetarian", "vegan", "gluten-free"], "description": "Keep only recipes that suit this diet. Leave out for any diet." },
        "max_minutes": { "type": "integer", "minimum": 1, "description": "The longest acceptable cooking time, in minutes." },
        "limit": { "type": "integer", "minimum": 1, "maximum": 50, "default": 10, "description": "The most recipes to return. Defaults to 10." }
      },
      "required": ["query"]
    }
  }
