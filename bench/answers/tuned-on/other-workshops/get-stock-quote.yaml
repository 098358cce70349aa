id: get-stock-quote
kind: workshop
title: Design a tool that gets a stock quote
prompt: |
  Write the definition of a tool that gets the latest price of one stock.
  A lookup needs a ticker symbol. The user may also name the exchange (NYSE, NASDAQ, LSE or TSE) and say whether to include trading outside regular hours.
tools:
  - does: gets the latest price of a stock
    verbs: [get, fetch, look up, check, quote]
    things: [stock, share, quote, price, ticker]
    requests:
      - What is ACME trading at right now?
      - Check the share price of GLBX in London.
      - Is my stock up or down after hours?
    returns: [latest price, currency, daily change, bid, ask, volume, quote time]
    parameters:
      - { role: symbol, words: [symbol, ticker, stock], type: string, required: true }
      - { role: exchange, words: [exchange, market, venue], type: enum, required: false }
      - {
          role: extended hours,
          words: [extended hours, after hours, pre-market],
          type: boolean,
          required: false,
        }
neighbours:
  - name: get_price_history
    does: lists a stock's past prices over a period
    verbs: [chart, list, compare]
    requests: ["How has ACME done over the last five years?"]
  - name: place_order
    does: buys or sells shares
    verbs: [buy, sell, trade]
    requests: [Buy ten shares of ACME., Sell all my GLBX.]
solution: |
  {
    "name": "get_stock_quote",
    "description": "Gets the latest price of one stock from its ticker symbol. Use it when the user asks what a share is trading at now. Do not use it for past prices or to buy or sell; use get_price_history or place_order instead. Returns the latest price, its currency, the daily change and the time of the quote.",
    "parameters": {
      "type": "object",
      "properties": {
        "symbol": { "type": "string", "description": "Ticker symbol of the stock in capitals, e.g. ACME." },
        "exchange": { "type": "string", "enum": ["NYSE", "NASDAQ", "LSE", "TSE"], "description": "Exchange to take the price from. Omit for the primary listing." },
        "include_extended_hours": { "type": "boolean", "default": false, "description": "Whether pre-market and after-hours trades count towards the price." }
      },
      "required": ["symbol"]
    }
  }
