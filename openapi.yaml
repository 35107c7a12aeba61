openapi: 3.1.0
info: {title: Tabletale, version: 1.0.0, description: 'An event-sourced referee for tabletop micro-RPGs. Create a session, join it with its code, then read the view and send any of its `actions`. Replies
    may gain fields, widgets and event types in later releases, so ignore what you do not know.'}
paths:
  /v1/games:
    get:
      operationId: listGames
      tags: [catalogue]
      summary: List the games
      description: List the games.
      security: []
      parameters:
      - name: seats
        in: query
        description: Playable by this many.
        schema: {type: integer, minimum: 1, maximum: 100}
      - name: genre
        in: query
        schema:
          type: string
          enum: [animals, comedy, fantasy, horror, modern, science_fiction, sports]
      - name: tone
        in: query
        schema: {type: string, maxLength: 64}
      - name: format
        in: query
        schema:
          type: string
          enum: [game_master, gmless, rotating]
      - name: complexity
        in: query
        schema: {type: integer, minimum: 1, maximum: 4}
      - name: max_minutes
        in: query
        description: Can be played in this time.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/{game}:
    get:
      operationId: describeGame
      tags: [catalogue]
      summary: Read how a game is played here, with its rulings and options
      description: Read how a game is played here, with its rulings and options.
      security: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameDetail'}
        '404': {$ref: '#/components/responses/Problem404'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/{game}/openapi.json:
    get:
      operationId: getGameOpenapi
      tags: [catalogue]
      summary: Get this document for one game alone
      description: Get this document for one game alone.
      security: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: object}
        '404': {$ref: '#/components/responses/Problem404'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/join:
    post:
      operationId: joinSession
      tags: [sessions]
      summary: Join a table by its code
      description: Join a table by its code. A watch code gives no seat.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Joined'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/JoinRequest'}
  /v1/games/{game}/sessions/{id}/stream:
    get:
      operationId: streamEvents
      tags: [sessions]
      summary: Follow the caller's events live
      description: Follow the caller's events live. Each one's id is its version.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: follow
        in: query
        description: If false, end once the backlog is sent.
        schema: {type: boolean, default: true}
      - name: Last-Event-ID
        in: header
        description: Resume after this id.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          x-event-data: {$ref: '#/components/schemas/ToldEvent'}
          content:
            text/event-stream: {}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/{game}/sessions/{id}/recap:
    get:
      operationId: getRecap
      tags: [sessions]
      summary: Read the story so far, as the caller may know it
      description: Read the story so far, as the caller may know it.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: format
        in: query
        schema:
          type: string
          enum: [html, json, markdown]
          default: json
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recap'}
            text/markdown:
              schema: {type: string}
            text/html:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/{game}/sessions/{id}/export:
    get:
      operationId: exportSession
      tags: [sessions]
      summary: Export the whole log
      description: Export the whole log. It is for seats, after the end.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Export'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/{game}/sessions/{id}/audit:
    get:
      operationId: auditSession
      tags: [sessions]
      summary: Audit the stored log
      description: Audit the stored log. It is for seats, after the end.
      security:
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AuditReport'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/published/{link}:
    get:
      operationId: getPublishedRecap
      tags: [published]
      summary: Read a published story
      description: Read a published story. It needs no token.
      security: []
      parameters:
      - name: link
        in: path
        required: true
        description: The last part of a view's `published`.
        schema: {type: string}
      - name: format
        in: query
        schema:
          type: string
          enum: [html, json, markdown]
          default: html
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Recap'}
            text/markdown:
              schema: {type: string}
            text/html:
              schema: {type: string}
        '404': {$ref: '#/components/responses/Problem404'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/published/{link}/view:
    get:
      operationId: getPublishedView
      tags: [published]
      summary: Replay a published game
      description: Replay a published game. It has no secrets and no safety signals.
      security: []
      parameters:
      - name: link
        in: path
        required: true
        description: The last part of a view's `published`.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/View'}
        '404': {$ref: '#/components/responses/Problem404'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/published/{link}/events:
    get:
      operationId: listPublishedEvents
      tags: [published]
      summary: List a published game's events
      description: List a published game's events.
      security: []
      parameters:
      - name: link
        in: path
        required: true
        description: The last part of a view's `published`.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EventPage'}
        '404': {$ref: '#/components/responses/Problem404'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/sessions:
    get:
      operationId: listSessions
      tags: [apps]
      summary: List the sessions that an app key created
      description: List the sessions that an app key created.
      security:
      - token: []
      parameters:
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: game
        in: query
        schema: {type: string, maxLength: 64}
      - name: status
        in: query
        schema:
          type: string
          enum: [ended, lobby, paused, playing]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SessionPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/stream:
    get:
      operationId: streamSessions
      tags: [apps]
      summary: Follow all of an app key's sessions
      description: Follow all of an app key's sessions. Each event is one's standing.
      security:
      - token: []
      parameters:
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: follow
        in: query
        description: If false, end once the backlog is sent.
        schema: {type: boolean, default: true}
      - name: Last-Event-ID
        in: header
        description: Resume after this id.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          x-event-data: {$ref: '#/components/schemas/SessionSummary'}
          content:
            text/event-stream: {}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/analytics/games:
    get:
      operationId: listAnalytics
      tags: [analytics]
      summary: Count every game's sessions and outcomes
      description: Count every game's sessions and outcomes.
      security:
      - {}
      - token: []
      parameters:
      - name: seats
        in: query
        description: Played by this many.
        schema: {type: integer, minimum: 1, maximum: 100}
      - name: players
        in: query
        description: '`bots` if a bot ever had a seat.'
        schema:
          type: string
          enum: [bots, people]
      - name: rules_revision
        in: query
        description: Started under this revision.
        schema: {type: integer, minimum: 1, maximum: 1000000}
      - name: since
        in: query
        description: Opened on or after this day, in UTC.
        schema: {type: string, format: date}
      - name: until
        in: query
        description: Opened on or before this day, in UTC.
        schema: {type: string, format: date}
      - name: format
        in: query
        schema:
          type: string
          enum: [csv, json]
          default: json
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AnalyticsOverview'}
            text/csv:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/analytics/games/{game}:
    get:
      operationId: getAnalytics
      tags: [analytics]
      summary: Read one game's outcomes, length, measures and fairness
      description: Read one game's outcomes, length, measures and fairness.
      security:
      - {}
      - token: []
      parameters:
      - name: game
        in: path
        required: true
        description: A game's slug.
        schema:
          type: string
          examples: [fall]
      - name: seats
        in: query
        description: Played by this many.
        schema: {type: integer, minimum: 1, maximum: 100}
      - name: players
        in: query
        description: '`bots` if a bot ever had a seat.'
        schema:
          type: string
          enum: [bots, people]
      - name: rules_revision
        in: query
        description: Started under this revision.
        schema: {type: integer, minimum: 1, maximum: 1000000}
      - name: since
        in: query
        description: Opened on or after this day, in UTC.
        schema: {type: string, format: date}
      - name: until
        in: query
        description: Opened on or before this day, in UTC.
        schema: {type: string, format: date}
      - name: format
        in: query
        schema:
          type: string
          enum: [csv, json]
          default: json
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameAnalytics'}
            text/csv:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /healthz:
    get:
      operationId: getHealth
      tags: [operations]
      summary: Check that the process is alive
      description: Check that the process is alive.
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /readyz:
    get:
      operationId: getReadiness
      tags: [operations]
      summary: Check that this node can serve
      description: Check that this node can serve. It fails while the database is down.
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /metrics:
    get:
      operationId: getMetrics
      tags: [operations]
      summary: Read the Prometheus metrics
      description: Read the Prometheus metrics.
      security:
      - {}
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema: {type: string}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /openapi.json:
    get:
      operationId: getOpenapi
      tags: [operations]
      summary: Get this document for every game
      description: Get this document for every game.
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {type: object}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/a-pleasant-evening/sessions:
    post:
      operationId: createAPleasantEveningSession
      tags: [a-pleasant-evening]
      summary: Open a table for A Pleasant Evening
      description: Open a table for A Pleasant Evening. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getAPleasantEveningView:
              operationId: getAPleasantEveningView
              parameters: {id: $response.body#/id}
            sendAPleasantEveningCommand:
              operationId: sendAPleasantEveningCommand
              parameters: {id: $response.body#/id}
            listAPleasantEveningEvents:
              operationId: listAPleasantEveningEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: a-pleasant-evening}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: a-pleasant-evening}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: a-pleasant-evening}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: a-pleasant-evening}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/APleasantEveningNewSession'}
  /v1/games/a-pleasant-evening/sessions/{id}:
    get:
      operationId: getAPleasantEveningView
      tags: [a-pleasant-evening]
      summary: View a game of A Pleasant Evening
      description: View a game of A Pleasant Evening. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/APleasantEveningView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/a-pleasant-evening/sessions/{id}/commands:
    post:
      operationId: sendAPleasantEveningCommand
      tags: [a-pleasant-evening]
      summary: Send a command in A Pleasant Evening
      description: Send a command in A Pleasant Evening. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/APleasantEveningAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/APleasantEveningCommand'}
  /v1/games/a-pleasant-evening/sessions/{id}/events:
    get:
      operationId: listAPleasantEveningEvents
      tags: [a-pleasant-evening]
      summary: List the events of a game of A Pleasant Evening
      description: List the events of a game of A Pleasant Evening. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/APleasantEveningEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/break-room/sessions:
    post:
      operationId: createBreakRoomSession
      tags: [break-room]
      summary: Open a table for Break Room
      description: Open a table for Break Room. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getBreakRoomView:
              operationId: getBreakRoomView
              parameters: {id: $response.body#/id}
            sendBreakRoomCommand:
              operationId: sendBreakRoomCommand
              parameters: {id: $response.body#/id}
            listBreakRoomEvents:
              operationId: listBreakRoomEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: break-room}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: break-room}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: break-room}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: break-room}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BreakRoomNewSession'}
  /v1/games/break-room/sessions/{id}:
    get:
      operationId: getBreakRoomView
      tags: [break-room]
      summary: View a game of Break Room
      description: View a game of Break Room. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BreakRoomView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/break-room/sessions/{id}/commands:
    post:
      operationId: sendBreakRoomCommand
      tags: [break-room]
      summary: Send a command in Break Room
      description: Send a command in Break Room. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BreakRoomAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BreakRoomCommand'}
  /v1/games/break-room/sessions/{id}/events:
    get:
      operationId: listBreakRoomEvents
      tags: [break-room]
      summary: List the events of a game of Break Room
      description: List the events of a game of Break Room. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BreakRoomEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/dead-planet/sessions:
    post:
      operationId: createDeadPlanetSession
      tags: [dead-planet]
      summary: Open a table for Dead Planet
      description: Open a table for Dead Planet. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getDeadPlanetView:
              operationId: getDeadPlanetView
              parameters: {id: $response.body#/id}
            sendDeadPlanetCommand:
              operationId: sendDeadPlanetCommand
              parameters: {id: $response.body#/id}
            listDeadPlanetEvents:
              operationId: listDeadPlanetEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: dead-planet}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: dead-planet}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: dead-planet}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: dead-planet}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeadPlanetNewSession'}
  /v1/games/dead-planet/sessions/{id}:
    get:
      operationId: getDeadPlanetView
      tags: [dead-planet]
      summary: View a game of Dead Planet
      description: View a game of Dead Planet. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeadPlanetView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/dead-planet/sessions/{id}/commands:
    post:
      operationId: sendDeadPlanetCommand
      tags: [dead-planet]
      summary: Send a command in Dead Planet
      description: Send a command in Dead Planet. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeadPlanetAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DeadPlanetCommand'}
  /v1/games/dead-planet/sessions/{id}/events:
    get:
      operationId: listDeadPlanetEvents
      tags: [dead-planet]
      summary: List the events of a game of Dead Planet
      description: List the events of a game of Dead Planet. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DeadPlanetEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/doomed-stars/sessions:
    post:
      operationId: createDoomedStarsSession
      tags: [doomed-stars]
      summary: Open a table for Doomed Stars
      description: Open a table for Doomed Stars. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getDoomedStarsView:
              operationId: getDoomedStarsView
              parameters: {id: $response.body#/id}
            sendDoomedStarsCommand:
              operationId: sendDoomedStarsCommand
              parameters: {id: $response.body#/id}
            listDoomedStarsEvents:
              operationId: listDoomedStarsEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: doomed-stars}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: doomed-stars}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: doomed-stars}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: doomed-stars}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DoomedStarsNewSession'}
  /v1/games/doomed-stars/sessions/{id}:
    get:
      operationId: getDoomedStarsView
      tags: [doomed-stars]
      summary: View a game of Doomed Stars
      description: View a game of Doomed Stars. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DoomedStarsView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/doomed-stars/sessions/{id}/commands:
    post:
      operationId: sendDoomedStarsCommand
      tags: [doomed-stars]
      summary: Send a command in Doomed Stars
      description: Send a command in Doomed Stars. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DoomedStarsAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DoomedStarsCommand'}
  /v1/games/doomed-stars/sessions/{id}/events:
    get:
      operationId: listDoomedStarsEvents
      tags: [doomed-stars]
      summary: List the events of a game of Doomed Stars
      description: List the events of a game of Doomed Stars. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DoomedStarsEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/fall/sessions:
    post:
      operationId: createFallSession
      tags: [fall]
      summary: Open a table for Fall
      description: Open a table for Fall. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getFallView:
              operationId: getFallView
              parameters: {id: $response.body#/id}
            sendFallCommand:
              operationId: sendFallCommand
              parameters: {id: $response.body#/id}
            listFallEvents:
              operationId: listFallEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: fall}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: fall}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: fall}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: fall}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FallNewSession'}
  /v1/games/fall/sessions/{id}:
    get:
      operationId: getFallView
      tags: [fall]
      summary: View a game of Fall
      description: View a game of Fall. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FallView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/fall/sessions/{id}/commands:
    post:
      operationId: sendFallCommand
      tags: [fall]
      summary: Send a command in Fall
      description: Send a command in Fall. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FallAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FallCommand'}
  /v1/games/fall/sessions/{id}/events:
    get:
      operationId: listFallEvents
      tags: [fall]
      summary: List the events of a game of Fall
      description: List the events of a game of Fall. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FallEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/hammer-of-the-earth/sessions:
    post:
      operationId: createHammerOfTheEarthSession
      tags: [hammer-of-the-earth]
      summary: Open a table for Hammer of the Earth
      description: Open a table for Hammer of the Earth. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getHammerOfTheEarthView:
              operationId: getHammerOfTheEarthView
              parameters: {id: $response.body#/id}
            sendHammerOfTheEarthCommand:
              operationId: sendHammerOfTheEarthCommand
              parameters: {id: $response.body#/id}
            listHammerOfTheEarthEvents:
              operationId: listHammerOfTheEarthEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: hammer-of-the-earth}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: hammer-of-the-earth}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: hammer-of-the-earth}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: hammer-of-the-earth}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HammerOfTheEarthNewSession'}
  /v1/games/hammer-of-the-earth/sessions/{id}:
    get:
      operationId: getHammerOfTheEarthView
      tags: [hammer-of-the-earth]
      summary: View a game of Hammer of the Earth
      description: View a game of Hammer of the Earth. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HammerOfTheEarthView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/hammer-of-the-earth/sessions/{id}/commands:
    post:
      operationId: sendHammerOfTheEarthCommand
      tags: [hammer-of-the-earth]
      summary: Send a command in Hammer of the Earth
      description: Send a command in Hammer of the Earth. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HammerOfTheEarthAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HammerOfTheEarthCommand'}
  /v1/games/hammer-of-the-earth/sessions/{id}/events:
    get:
      operationId: listHammerOfTheEarthEvents
      tags: [hammer-of-the-earth]
      summary: List the events of a game of Hammer of the Earth
      description: List the events of a game of Hammer of the Earth. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HammerOfTheEarthEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/it-wants-souls/sessions:
    post:
      operationId: createItWantsSoulsSession
      tags: [it-wants-souls]
      summary: Open a table for It Wants Souls
      description: Open a table for It Wants Souls. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getItWantsSoulsView:
              operationId: getItWantsSoulsView
              parameters: {id: $response.body#/id}
            sendItWantsSoulsCommand:
              operationId: sendItWantsSoulsCommand
              parameters: {id: $response.body#/id}
            listItWantsSoulsEvents:
              operationId: listItWantsSoulsEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: it-wants-souls}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: it-wants-souls}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: it-wants-souls}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: it-wants-souls}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ItWantsSoulsNewSession'}
  /v1/games/it-wants-souls/sessions/{id}:
    get:
      operationId: getItWantsSoulsView
      tags: [it-wants-souls]
      summary: View a game of It Wants Souls
      description: View a game of It Wants Souls. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ItWantsSoulsView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/it-wants-souls/sessions/{id}/commands:
    post:
      operationId: sendItWantsSoulsCommand
      tags: [it-wants-souls]
      summary: Send a command in It Wants Souls
      description: Send a command in It Wants Souls. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ItWantsSoulsAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ItWantsSoulsCommand'}
  /v1/games/it-wants-souls/sessions/{id}/events:
    get:
      operationId: listItWantsSoulsEvents
      tags: [it-wants-souls]
      summary: List the events of a game of It Wants Souls
      description: List the events of a game of It Wants Souls. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ItWantsSoulsEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/with-sword-heavy-in-hand/sessions:
    post:
      operationId: createWithSwordHeavyInHandSession
      tags: [with-sword-heavy-in-hand]
      summary: Open a table for With Sword Heavy in Hand
      description: Open a table for With Sword Heavy in Hand. The creator is its host, in seat 0.
      security:
      - {}
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
          links:
            getWithSwordHeavyInHandView:
              operationId: getWithSwordHeavyInHandView
              parameters: {id: $response.body#/id}
            sendWithSwordHeavyInHandCommand:
              operationId: sendWithSwordHeavyInHandCommand
              parameters: {id: $response.body#/id}
            listWithSwordHeavyInHandEvents:
              operationId: listWithSwordHeavyInHandEvents
              parameters: {id: $response.body#/id}
            streamEvents:
              operationId: streamEvents
              parameters: {id: $response.body#/id, game: with-sword-heavy-in-hand}
            getRecap:
              operationId: getRecap
              parameters: {id: $response.body#/id, game: with-sword-heavy-in-hand}
            exportSession:
              operationId: exportSession
              parameters: {id: $response.body#/id, game: with-sword-heavy-in-hand}
            auditSession:
              operationId: auditSession
              parameters: {id: $response.body#/id, game: with-sword-heavy-in-hand}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WithSwordHeavyInHandNewSession'}
  /v1/games/with-sword-heavy-in-hand/sessions/{id}:
    get:
      operationId: getWithSwordHeavyInHandView
      tags: [with-sword-heavy-in-hand]
      summary: View a game of With Sword Heavy in Hand
      description: View a game of With Sword Heavy in Hand. It holds what the caller may know and do.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: at
        in: query
        description: As it was at this version.
        schema: {type: integer, minimum: 1, maximum: 1000000000000000}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: If-None-Match
        in: header
        description: 'A view''s `ETag`: 304 if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WithSwordHeavyInHandView'}
          headers:
            ETag:
              description: The version.
              schema: {type: string}
        '304': {description: Nothing has changed.}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
  /v1/games/with-sword-heavy-in-hand/sessions/{id}/commands:
    post:
      operationId: sendWithSwordHeavyInHandCommand
      tags: [with-sword-heavy-in-hand]
      summary: Send a command in With Sword Heavy in Hand
      description: Send a command in With Sword Heavy in Hand. It is accepted if it fits one of `actions`.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: Idempotency-Key
        in: header
        description: The same key and body gives the first answer again, and does nothing twice. Without a token the key must be random, and have 22 characters or more.
        schema: {type: string, pattern: '^[!-~]([ -~]{0,253}[!-~])?$'}
      - name: If-Match
        in: header
        description: 'A view''s `ETag`: only if nothing has changed.'
        schema: {type: string}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WithSwordHeavyInHandAccepted'}
        '400': {$ref: '#/components/responses/Problem400'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '412': {$ref: '#/components/responses/Problem412'}
        '413': {$ref: '#/components/responses/Problem413'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WithSwordHeavyInHandCommand'}
  /v1/games/with-sword-heavy-in-hand/sessions/{id}/events:
    get:
      operationId: listWithSwordHeavyInHandEvents
      tags: [with-sword-heavy-in-hand]
      summary: List the events of a game of With Sword Heavy in Hand
      description: List the events of a game of With Sword Heavy in Hand. Versions have no gaps.
      security:
      - token: []
      parameters:
      - name: id
        in: path
        required: true
        description: A session's id.
        schema: {type: string}
      - name: after
        in: query
        description: Only what comes after this.
        schema: {type: integer, minimum: 0, maximum: 1000000000000000, default: 0}
      - name: limit
        in: query
        description: The most items in one page.
        schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
      - name: open
        in: query
        description: 'For a seat, after the end: show every game secret.'
        schema: {type: boolean, default: false}
      - name: Tabletale-Seat
        in: header
        description: With an app key, the seat to act for.
        schema: {type: integer, minimum: 0, maximum: 999999999999999}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WithSwordHeavyInHandEventPage'}
        '401': {$ref: '#/components/responses/Problem401'}
        '403': {$ref: '#/components/responses/Problem403'}
        '404': {$ref: '#/components/responses/Problem404'}
        '409': {$ref: '#/components/responses/Problem409'}
        '422': {$ref: '#/components/responses/Problem422'}
        '429': {$ref: '#/components/responses/Problem429'}
        '503': {$ref: '#/components/responses/Problem503'}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: 'A seat''s or watcher''s token, or an app key.'}
  responses:
    Problem400:
      description: The body is not JSON.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem401:
      description: The token or key is missing, wrong or ended.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem403:
      description: This is not the caller's to do.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem404:
      description: There is no such thing for this caller.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem409:
      description: It is against the rules now.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem412:
      description: The session has moved on from the `If-Match` version.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem413:
      description: The body is too big.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem422:
      description: A field has the wrong shape, or an idempotency key was reused.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem429:
      description: Too many requests or streams.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer}
    Problem503:
      description: The database is not answering.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer}
  schemas:
    APleasantEveningAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/APleasantEveningToldEvent'}
      required: [version, join_code, events]
    APleasantEveningCloseHour:
      description: Ends the hour, once the table has told how it turned out.
      type: object
      properties:
        type:
          type: string
          enum: [close_hour]
        aftermath:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do things stand when it is over?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    APleasantEveningClosenessFound:
      description: The dice showed which guests are close to this hour's event.
      type: object
      properties:
        type:
          type: string
          enum: [ClosenessFound]
        close:
          type: array
          items: {type: integer}
      required: [type, close]
    APleasantEveningCommand:
      description: Any command in A Pleasant Evening.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/APleasantEveningIntroduceEvent'}
      - {$ref: '#/components/schemas/APleasantEveningSubmitPlan'}
      - {$ref: '#/components/schemas/APleasantEveningCloseHour'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', introduce_event: '#/components/schemas/APleasantEveningIntroduceEvent', submit_plan: '#/components/schemas/APleasantEveningSubmitPlan', close_hour: '#/components/schemas/APleasantEveningCloseHour'}
    APleasantEveningEffort:
      description: One seat's roll for its part in a plan.
      type: object
      properties:
        seat: {type: integer}
        face: {type: integer}
        bonus: {type: integer}
      required: [seat, face, bonus]
    APleasantEveningEventIntroduced:
      description: The Host told what threatens the calm.
      type: object
      properties:
        type:
          type: string
          enum: [EventIntroduced]
        seat: {type: integer}
        upset: {$ref: '#/components/schemas/APleasantEveningUpset'}
      required: [type, seat, upset]
    APleasantEveningEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/APleasantEveningToldEvent'}
      required: [next, items]
    APleasantEveningHour:
      description: One segment of the Clock, filled in as it is played.
      type: object
      properties:
        host: {type: integer}
        upset:
          anyOf:
          - {$ref: '#/components/schemas/APleasantEveningUpset'}
          - {type: 'null'}
        close:
          type: array
          items: {type: integer}
        plan:
          anyOf:
          - {$ref: '#/components/schemas/APleasantEveningPlan'}
          - {type: 'null'}
        efforts:
          type: array
          items: {$ref: '#/components/schemas/APleasantEveningEffort'}
        mark:
          anyOf:
          - {$ref: '#/components/schemas/APleasantEveningMark'}
          - {type: 'null'}
        aftermath:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [host, upset, close, plan, efforts, mark, aftermath]
    APleasantEveningHourBegan:
      description: An hour began, with `seat` as its Host. Hours count from 0.
      type: object
      properties:
        type:
          type: string
          enum: [HourBegan]
        seat: {type: integer}
        hour: {type: integer}
      required: [type, seat, hour]
    APleasantEveningHourClosed:
      description: The Host brought the hour to its end.
      type: object
      properties:
        type:
          type: string
          enum: [HourClosed]
        seat: {type: integer}
        aftermath:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, aftermath]
    APleasantEveningHourMarked:
      description: The hour got its mark, of which the Clock now shows `alike`.
      type: object
      properties:
        type:
          type: string
          enum: [HourMarked]
        mark: {$ref: '#/components/schemas/APleasantEveningMark'}
        successes: {type: integer}
        needed: {type: integer}
        alike: {type: integer}
      required: [type, mark, successes, needed, alike]
    APleasantEveningIntroduceEvent:
      description: Tells what threatens the calm, and rolls to see who is close to it.
      type: object
      properties:
        type:
          type: string
          enum: [introduce_event]
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What small thing puts the evening at risk?', type: string}
        leaning: {description: 'Left alone, where would it lead?', $ref: '#/components/schemas/APleasantEveningLeaning'}
      required: [type, text, leaning]
      additionalProperties: false
    APleasantEveningLeaning:
      type: string
      enum: [revelry, sleep]
    APleasantEveningMark:
      type: string
      enum: [minus, plus]
    APleasantEveningMeasures:
      description: The figures of one evening. `marks` and `seats_close` are by hour.
      type: object
      properties:
        pluses: {type: integer}
        marks:
          type: array
          items: {$ref: '#/components/schemas/APleasantEveningMark'}
        seats_close:
          type: array
          items: {type: integer}
        hours_turned_by_closeness: {type: integer}
      required: [pluses, marks, seats_close, hours_turned_by_closeness]
    APleasantEveningNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/Options'}
      required: [name]
      additionalProperties: false
    APleasantEveningOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, became_party, fell_asleep, pleasant_evening]
        fates:
          type: object
          additionalProperties: {type: string}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/APleasantEveningMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    APleasantEveningPhase:
      type: string
      enum: [aftermath, event, plan]
    APleasantEveningPlan:
      description: What the guests mean to do. `roles` is by seat.
      type: object
      properties:
        text: {x-prose: true, type: string}
        at_best: {x-prose: true, type: string}
        at_worst: {x-prose: true, type: string}
        roles:
          type: object
          additionalProperties: {x-prose: true, type: string}
      required: [text, at_best, at_worst, roles]
    APleasantEveningPlanMade:
      description: The Host recorded what the guests mean to do.
      type: object
      properties:
        type:
          type: string
          enum: [PlanMade]
        plan: {$ref: '#/components/schemas/APleasantEveningPlan'}
      required: [type, plan]
    APleasantEveningRolePlayed:
      description: A seat tried its part in the plan.
      type: object
      properties:
        type:
          type: string
          enum: [RolePlayed]
        role: {x-prose: true, type: string}
        effort: {$ref: '#/components/schemas/APleasantEveningEffort'}
      required: [type, role, effort]
    APleasantEveningState:
      description: A game of A Pleasant Evening. The last of `hours` is the one being played.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/Options'}
        phase: {$ref: '#/components/schemas/APleasantEveningPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        clocks:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Clock'}
        hours:
          type: array
          items: {$ref: '#/components/schemas/APleasantEveningHour'}
      required: [seats, options, phase, names, turn, result, clocks, hours]
    APleasantEveningSubmitPlan:
      description: Records the plan that the table talked over, and rolls for everyone's part in it.
      type: object
      properties:
        type:
          type: string
          enum: [submit_plan]
        plan: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What have you all decided to do about it?', type: string}
        at_best: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What is the best that you can hope for?', type: string}
        at_worst: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What is the worst that you can imagine?', type: string}
        roles:
          description: What is each person’s job, yours included?
          type: object
          additionalProperties: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, type: string}
      required: [type, plan, at_best, at_worst, roles]
      additionalProperties: false
    APleasantEveningToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/SessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/ClockStarted'}
          - {$ref: '#/components/schemas/ClockTicked'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/APleasantEveningHourBegan'}
          - {$ref: '#/components/schemas/APleasantEveningEventIntroduced'}
          - {$ref: '#/components/schemas/APleasantEveningClosenessFound'}
          - {$ref: '#/components/schemas/APleasantEveningPlanMade'}
          - {$ref: '#/components/schemas/APleasantEveningRolePlayed'}
          - {$ref: '#/components/schemas/APleasantEveningHourMarked'}
          - {$ref: '#/components/schemas/APleasantEveningHourClosed'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/SessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', ClockStarted: '#/components/schemas/ClockStarted', ClockTicked: '#/components/schemas/ClockTicked',
              DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted', TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded',
              HourBegan: '#/components/schemas/APleasantEveningHourBegan', EventIntroduced: '#/components/schemas/APleasantEveningEventIntroduced', ClosenessFound: '#/components/schemas/APleasantEveningClosenessFound',
              PlanMade: '#/components/schemas/APleasantEveningPlanMade', RolePlayed: '#/components/schemas/APleasantEveningRolePlayed', HourMarked: '#/components/schemas/APleasantEveningHourMarked', HourClosed: '#/components/schemas/APleasantEveningHourClosed',
              Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    APleasantEveningUpset:
      description: An event that threatens the calm.
      type: object
      properties:
        text: {x-prose: true, type: string}
        leaning: {$ref: '#/components/schemas/APleasantEveningLeaning'}
      required: [text, leaning]
    APleasantEveningView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/APleasantEveningState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/APleasantEveningOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    Abandon:
      description: 'Ends the session early: at once from the host, or else if every seat agrees.'
      type: object
      properties:
        type:
          type: string
          enum: [abandon]
        ask_everyone: {description: 'Put it to a vote, so that the log can open', type: boolean, default: false}
      required: [type]
      additionalProperties: false
    Abandoned:
      description: The session ended early. Its log opens only if every seat `agreed`.
      type: object
      properties:
        type:
          type: string
          enum: [Abandoned]
        agreed: {type: boolean}
      required: [type, agreed]
    About:
      description: What a game is, who wrote it, and how it is played here.
      type: object
      properties:
        slug: {type: string}
        title: {type: string}
        authors:
          type: array
          items: {type: string}
        source: {type: string}
        summary: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        min_minutes: {type: integer}
        max_minutes: {type: integer}
        complexity:
          enum: [1, 2, 3, 4]
        genre:
          type: string
          enum: [animals, comedy, fantasy, horror, modern, science_fiction, sports]
        tone:
          type: array
          items: {type: string}
        format:
          type: string
          enum: [game_master, gmless, rotating]
        content_notes:
          type: array
          items: {type: string}
        game_master:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rules_revision: {type: integer}
        how_to_play:
          type: array
          items: {type: string}
        rulings:
          type: array
          items: {type: string}
      required: [slug, title, authors, source, summary, min_seats, max_seats, min_minutes, max_minutes, complexity, genre, tone, format, content_notes, game_master, rules_revision, how_to_play, rulings]
    Action:
      description: A command that the caller may send now. `weight` is how readily a person would pick it.
      type: object
      properties:
        type: {type: string}
        kind: {$ref: '#/components/schemas/Kind'}
        label: {type: string}
        description: {type: string}
        weight: {type: number}
        schema: {type: object}
        example: {}
      required: [type, kind, label, description, weight, schema, example]
    AddBot:
      description: Fills a seat with a bot.
      type: object
      properties:
        type:
          type: string
          enum: [add_bot]
      required: [type]
      additionalProperties: false
    AddLine:
      description: Names a topic that must not come up at all. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [add_line]
        topic: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What must not come up?', type: string}
      required: [type, topic]
      additionalProperties: false
    AddVeil:
      description: Names a topic that may happen, but only off screen. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [add_veil]
        topic: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What should stay off screen?', type: string}
      required: [type, topic]
      additionalProperties: false
    AnalyticsOverview:
      description: All games together, and each in `items`. `sessions` counts those that have ended.
      type: object
      properties:
        sessions: {type: integer}
        outcomes:
          type: object
          additionalProperties: {type: integer}
        opened: {type: integer}
        started: {type: integer}
        in_play: {type: integer}
        finished: {type: integer}
        abandoned: {type: integer}
        items:
          type: array
          items: {$ref: '#/components/schemas/GameCounts'}
        behind: {$ref: '#/components/schemas/Lag'}
      required: [sessions, outcomes, opened, started, in_play, finished, abandoned, items, behind]
    Answer:
      description: One seat's answer to one prompt. `text` is null when it was spoken aloud. With an empty `question`, the answer is told by itself, as a plain fact.
      type: object
      properties:
        seat: {type: integer}
        prompt: {type: string}
        question: {type: string}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [seat, prompt, question, text]
    AuditReport:
      description: '`version` and `problem` name the first flaw. `note` says why a check was skipped.'
      type: object
      properties:
        ok: {type: boolean}
        chain:
          type: string
          enum: [failed, ok, skipped]
        words:
          type: string
          enum: [failed, ok, skipped]
        chance:
          type: string
          enum: [failed, ok, skipped]
        rules:
          type: string
          enum: [failed, ok, skipped]
        head: {$ref: '#/components/schemas/ExportHead'}
        version:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        problem:
          anyOf:
          - {type: string}
          - {type: 'null'}
        note:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [ok, chain, words, chance, rules, head, version, problem, note]
    Ballot:
      description: A question put to some seats. With no `options`, the game has its own command for voting.
      type: object
      properties:
        id: {type: integer}
        purpose: {type: string}
        question: {type: string}
        voters:
          type: array
          items: {type: integer}
        options:
          type: array
          items: {$ref: '#/components/schemas/Option'}
        proposer:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        secrecy:
          type: string
          enum: [open, sealed, secret]
        not_for_self: {type: boolean}
        needs:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        votes:
          type: array
          items: {$ref: '#/components/schemas/Cast'}
      required: [id, purpose, question, voters, options, proposer, secrecy, not_for_self, needs, votes]
    BallotClosed:
      description: The voting is over. `carried` is null unless it was a yes or no question.
      type: object
      properties:
        type:
          type: string
          enum: [BallotClosed]
        ballot: {type: integer}
        purpose: {type: string}
        terms: {$ref: '#/components/schemas/Ballot'}
        carried:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
      required: [type, ballot, purpose, terms, carried]
    BallotOpened:
      description: A question was put to a vote. `ballot` is the id that a vote names.
      type: object
      properties:
        type:
          type: string
          enum: [BallotOpened]
        ballot: {type: integer}
        terms: {$ref: '#/components/schemas/Ballot'}
      required: [type, ballot, terms]
    BallotWidget:
      description: An open vote.
      type: object
      properties:
        type:
          type: string
          enum: [ballot]
        title: {type: string}
        ballot: {type: integer}
        voters:
          type: array
          items: {$ref: '#/components/schemas/Voter'}
      required: [type, title, ballot, voters]
    BallotWithdrawn:
      description: An open ballot was dropped, because its question no longer stands.
      type: object
      properties:
        type:
          type: string
          enum: [BallotWithdrawn]
        ballot: {type: integer}
      required: [type, ballot]
    Beat:
      type: string
      description: An event's place in the recap.
      enum: [bookkeeping, cast, chapter, ending, setting, story, turning_point]
    Bin:
      description: How often a label, or a number from `low` to `high` inclusive, came up.
      type: object
      properties:
        label: {type: string}
        low:
          anyOf:
          - {type: number}
          - {type: 'null'}
        high:
          anyOf:
          - {type: number}
          - {type: 'null'}
        count: {type: integer}
      required: [label, low, high, count]
    BotAdded:
      description: The host filled a seat with a bot.
      type: object
      properties:
        type:
          type: string
          enum: [BotAdded]
        seat: {type: integer}
        name: {type: string}
      required: [type, seat, name]
    BotSeated:
      description: A bot began to stand in for a seat.
      type: object
      properties:
        type:
          type: string
          enum: [BotSeated]
        seat: {type: integer}
      required: [type, seat]
    BreakRoomAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomToldEvent'}
      required: [version, join_code, events]
    BreakRoomAngle:
      type: string
      enum: [dish, gush, rant, throwdown]
    BreakRoomBreakRoomOptions:
      description: Which ending the table plays.
      type: object
      properties:
        time_scale: {description: Multiplies the length of every timer., type: number, minimum: 0.001, maximum: 10000, default: 1}
        coin_ending: {description: Going home takes heads. Tails hands the coin down the ranking., type: boolean, default: false}
      required: []
      additionalProperties: false
    BreakRoomCharacterCreated:
      description: A seat named its employee, and said one thing about the job.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterCreated]
        seat: {type: integer}
        employee: {$ref: '#/components/schemas/BreakRoomEmployee'}
      required: [type, seat, employee]
    BreakRoomClockOut:
      description: Leaves for the day with a parting shot, which ends the game.
      type: object
      properties:
        type:
          type: string
          enum: [clock_out]
        text:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you call over your shoulder?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    BreakRoomClockedOut:
      description: The released seat had the last word.
      type: object
      properties:
        type:
          type: string
          enum: [ClockedOut]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    BreakRoomCoinFlipped:
      description: A ranked seat flipped for Greg's decision.
      type: object
      properties:
        type:
          type: string
          enum: [CoinFlipped]
        seat: {type: integer}
        heads: {type: boolean}
      required: [type, seat, heads]
    BreakRoomCommand:
      description: Any command in Break Room.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/BreakRoomProposeWorkplace'}
      - {$ref: '#/components/schemas/BreakRoomCreateCharacter'}
      - {$ref: '#/components/schemas/BreakRoomConnect'}
      - {$ref: '#/components/schemas/BreakRoomSetIncident'}
      - {$ref: '#/components/schemas/BreakRoomStartTurn'}
      - {$ref: '#/components/schemas/BreakRoomPitch'}
      - {$ref: '#/components/schemas/BreakRoomRebut'}
      - {$ref: '#/components/schemas/BreakRoomFlipCoin'}
      - {$ref: '#/components/schemas/BreakRoomClockOut'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', propose_workplace: '#/components/schemas/BreakRoomProposeWorkplace', create_character: '#/components/schemas/BreakRoomCreateCharacter', connect: '#/components/schemas/BreakRoomConnect',
          set_incident: '#/components/schemas/BreakRoomSetIncident', start_turn: '#/components/schemas/BreakRoomStartTurn', pitch: '#/components/schemas/BreakRoomPitch', rebut: '#/components/schemas/BreakRoomRebut',
          flip_coin: '#/components/schemas/BreakRoomFlipCoin', clock_out: '#/components/schemas/BreakRoomClockOut'}
    BreakRoomConnect:
      description: Adds to the connection just made with you, and says how you know another colleague.
      type: object
      properties:
        type:
          type: string
          enum: [connect]
        reply:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'You have been recognised. What else do you recall?', type: string}
          - {type: 'null'}
        toward: {description: 'Whom do you recognise?', type: integer}
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Where have you two met, or who introduced you?', type: string}
      required: [type, toward, text]
      additionalProperties: false
    BreakRoomConnection:
      description: How one employee knows another.
      type: object
      properties:
        seat: {type: integer}
        toward: {type: integer}
        text: {x-prose: true, type: string}
      required: [seat, toward, text]
    BreakRoomConnectionConfirmed:
      description: An employee agreed that they know a colleague, and added a detail.
      type: object
      properties:
        type:
          type: string
          enum: [ConnectionConfirmed]
        seat: {type: integer}
        toward: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, toward, text]
    BreakRoomConnectionMade:
      description: An employee said how they know a colleague.
      type: object
      properties:
        type:
          type: string
          enum: [ConnectionMade]
        seat: {type: integer}
        toward: {type: integer}
        text: {x-prose: true, type: string}
      required: [type, seat, toward, text]
    BreakRoomCreateCharacter:
      description: Names your employee, and adds one fact about the job.
      type: object
      properties:
        type:
          type: string
          enum: [create_character]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What does your name badge say?', type: string}
        initial: {description: 'Which letter, from A to Z, is your first name filed under?', type: string}
        statement: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What should a new hire know about this place?', type: string}
      required: [type, name, initial, statement]
      additionalProperties: false
    BreakRoomEmployee:
      description: One seat's character, and what they said about the job.
      type: object
      properties:
        name: {x-prose: true, type: string}
        initial: {type: string}
        statement: {x-prose: true, type: string}
      required: [name, initial, statement]
    BreakRoomEmployeeReleased:
      description: Greg let a seat go home early.
      type: object
      properties:
        type:
          type: string
          enum: [EmployeeReleased]
        seat: {type: integer}
      required: [type, seat]
    BreakRoomEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomToldEvent'}
      required: [next, items]
    BreakRoomFate:
      type: string
      enum: [stayed, went_home]
    BreakRoomFlipCoin:
      description: 'Flips for Greg''s decision: heads sends you home, and tails passes the coin on.'
      type: object
      properties:
        type:
          type: string
          enum: [flip_coin]
      required: [type]
      additionalProperties: false
    BreakRoomFoldedSlip:
      description: One secret vote in the hat.
      type: object
      properties:
        round: {type: integer}
        seat: {type: integer}
        choice:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [round, seat, choice]
    BreakRoomIncident:
      type: string
      description: The first five faces of a d6. On the sixth, the opener makes one up.
      enum: [animal, confession, confrontation, natural_disaster, supernatural]
    BreakRoomIncidentLeftOpen:
      description: The roll for the incident was a 6, so the opener must make one up.
      type: object
      properties:
        type:
          type: string
          enum: [IncidentLeftOpen]
        seat: {type: integer}
      required: [type, seat]
    BreakRoomIncidentSet:
      description: The opener settled what happened at work today.
      type: object
      properties:
        type:
          type: string
          enum: [IncidentSet]
        incident:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomIncident'}
          - {$ref: '#/components/schemas/Own'}
      required: [type, incident]
    BreakRoomMeasures:
      description: '`votes` is by seat and then round, and `winning_margin` is first place''s over second.'
      type: object
      properties:
        votes:
          type: object
          additionalProperties:
            type: array
            items: {type: integer}
        winning_margin: {type: integer}
        actions:
          type: object
          propertyNames: {$ref: '#/components/schemas/BreakRoomAngle'}
          additionalProperties: {type: integer}
        throwdowns_won_by_accuser: {type: integer}
        turns_timed_out: {type: integer}
        rebuttals_timed_out: {type: integer}
        coin_flips: {type: integer}
      required: [votes, winning_margin, actions, throwdowns_won_by_accuser, turns_timed_out, rebuttals_timed_out, coin_flips]
    BreakRoomNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/BreakRoomBreakRoomOptions'}
      required: [name]
      additionalProperties: false
    BreakRoomOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, nobody_went_home, runner_up_went_home, winner_went_home]
        fates:
          type: object
          additionalProperties: {$ref: '#/components/schemas/BreakRoomFate'}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    BreakRoomPhase:
      type: string
      enum: [clocking_out, coin, connections, incident, introductions, pitching, slips, workplace]
    BreakRoomPitch:
      description: Makes your case for going home, and stops your timer.
      type: object
      properties:
        type:
          type: string
          enum: [pitch]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Why should it be you who leaves?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    BreakRoomPitched:
      description: A seat made its case in time.
      type: object
      properties:
        type:
          type: string
          enum: [Pitched]
        speech: {$ref: '#/components/schemas/BreakRoomSpeech'}
      required: [type, speech]
    BreakRoomProposeWorkplace:
      description: Suggests a workplace, rolled, chosen or your own, which needs every other seat's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_workplace]
        workplace:
          description: Where do you all work?
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomWorkplace'}
          - {$ref: '#/components/schemas/Own'}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    BreakRoomRebut:
      description: Answers a throwdown against you, and sends it to the witnesses.
      type: object
      properties:
        type:
          type: string
          enum: [rebut]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you have to say for yourself?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    BreakRoomRebuttalTimedOut:
      description: The target of a throwdown ran out of time to answer.
      type: object
      properties:
        type:
          type: string
          enum: [RebuttalTimedOut]
        seat: {type: integer}
      required: [type, seat]
    BreakRoomRebutted:
      description: The target of a throwdown answered in time.
      type: object
      properties:
        type:
          type: string
          enum: [Rebutted]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    BreakRoomRoundStarted:
      description: A round of pitches began, with every seat eligible for votes.
      type: object
      properties:
        type:
          type: string
          enum: [RoundStarted]
        round: {type: integer}
      required: [type, round]
    BreakRoomSessionOpened:
      description: A host opened a table. `commitment` is the SHA-256 of the seed of all its chance.
      type: object
      properties:
        type:
          type: string
          enum: [SessionOpened]
        session: {type: string}
        game: {type: string}
        commitment: {type: string}
        name: {x-prose: true, type: string}
        title:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/BreakRoomBreakRoomOptions'}
      required: [type, session, game, commitment, name, title, entropy, options]
    BreakRoomSetIncident:
      description: 'Settles today''s incident: rolled, chosen or your own.'
      type: object
      properties:
        type:
          type: string
          enum: [set_incident]
        incident:
          description: What is everyone talking about?
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomIncident'}
          - {$ref: '#/components/schemas/Own'}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    BreakRoomSlipsCollected:
      description: A round's secret votes went into the hat, uncounted.
      type: object
      properties:
        type:
          type: string
          enum: [SlipsCollected]
        slips:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomFoldedSlip'}
      required: [type, slips]
    BreakRoomSpeech:
      description: One seat's turn. `text` is null until it is sent, or if it was spoken aloud.
      type: object
      properties:
        round: {type: integer}
        seat: {type: integer}
        action: {$ref: '#/components/schemas/BreakRoomAngle'}
        target:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        timed_out: {type: boolean}
      required: [round, seat, action, target, text, timed_out]
    BreakRoomStanding:
      description: The votes that one seat got, round by round.
      type: object
      properties:
        seat: {type: integer}
        votes:
          type: array
          items: {type: integer}
      required: [seat, votes]
    BreakRoomStartTurn:
      description: Declares your action for this turn, and starts your timer.
      type: object
      properties:
        type:
          type: string
          enum: [start_turn]
        action: {description: 'How will you spin it?', $ref: '#/components/schemas/BreakRoomAngle'}
        target:
          anyOf:
          - {description: 'Whom do you accuse?', type: integer}
          - {type: 'null'}
      required: [type, action]
      additionalProperties: false
    BreakRoomState:
      description: A game of Break Room. `ineligible` holds the seats that lost a throwdown this round.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/BreakRoomBreakRoomOptions'}
        phase: {$ref: '#/components/schemas/BreakRoomPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        ballots:
          type: array
          items: {$ref: '#/components/schemas/Ballot'}
        timers:
          type: array
          items: {$ref: '#/components/schemas/Timer'}
        proposed:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomWorkplace'}
          - {$ref: '#/components/schemas/Own'}
          - {type: 'null'}
        workplace:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomWorkplace'}
          - {$ref: '#/components/schemas/Own'}
          - {type: 'null'}
        employees:
          type: object
          additionalProperties: {$ref: '#/components/schemas/BreakRoomEmployee'}
        connections:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomConnection'}
        must_invent: {type: boolean}
        incident:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomIncident'}
          - {$ref: '#/components/schemas/Own'}
          - {type: 'null'}
        round: {type: integer}
        speeches:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomSpeech'}
        ineligible:
          type: array
          items: {type: integer}
        hat:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomFoldedSlip'}
        standings:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomStanding'}
        released:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        parting_line:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        throwdowns_won_by_accuser: {type: integer}
        rebuttals_timed_out: {type: integer}
        coin_flips: {type: integer}
      required: [seats, options, phase, names, turn, result, ballots, timers, proposed, workplace, employees, connections, must_invent, incident, round, speeches, ineligible, hat, standings, released, parting_line,
        throwdowns_won_by_accuser, rebuttals_timed_out, coin_flips]
    BreakRoomThrowdownLost:
      description: The witnesses sided against a seat, which can get no votes this round.
      type: object
      properties:
        type:
          type: string
          enum: [ThrowdownLost]
        seat: {type: integer}
        winner: {type: integer}
        votes_for_winner: {type: integer}
        votes_for_loser: {type: integer}
      required: [type, seat, winner, votes_for_winner, votes_for_loser]
    BreakRoomThrowdownTied:
      description: The witnesses split evenly, so nobody lost.
      type: object
      properties:
        type:
          type: string
          enum: [ThrowdownTied]
        rivals:
          type: array
          minItems: 2
          maxItems: 2
          items: {type: integer}
        votes_each: {type: integer}
      required: [type, rivals, votes_each]
    BreakRoomToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/BreakRoomSessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/TimerStarted'}
          - {$ref: '#/components/schemas/TimerRearmed'}
          - {$ref: '#/components/schemas/TimerStopped'}
          - {$ref: '#/components/schemas/TimerExpired'}
          - {$ref: '#/components/schemas/BreakRoomWorkplaceProposed'}
          - {$ref: '#/components/schemas/BreakRoomWorkplaceChosen'}
          - {$ref: '#/components/schemas/BreakRoomCharacterCreated'}
          - {$ref: '#/components/schemas/BreakRoomConnectionMade'}
          - {$ref: '#/components/schemas/BreakRoomConnectionConfirmed'}
          - {$ref: '#/components/schemas/BreakRoomIncidentLeftOpen'}
          - {$ref: '#/components/schemas/BreakRoomIncidentSet'}
          - {$ref: '#/components/schemas/BreakRoomRoundStarted'}
          - {$ref: '#/components/schemas/BreakRoomTurnStarted'}
          - {$ref: '#/components/schemas/BreakRoomPitched'}
          - {$ref: '#/components/schemas/BreakRoomTurnTimedOut'}
          - {$ref: '#/components/schemas/BreakRoomRebutted'}
          - {$ref: '#/components/schemas/BreakRoomRebuttalTimedOut'}
          - {$ref: '#/components/schemas/BreakRoomThrowdownLost'}
          - {$ref: '#/components/schemas/BreakRoomThrowdownTied'}
          - {$ref: '#/components/schemas/BreakRoomSlipsCollected'}
          - {$ref: '#/components/schemas/BreakRoomVotesCounted'}
          - {$ref: '#/components/schemas/BreakRoomCoinFlipped'}
          - {$ref: '#/components/schemas/BreakRoomEmployeeReleased'}
          - {$ref: '#/components/schemas/BreakRoomClockedOut'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/BreakRoomSessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted',
              TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded', TimerStarted: '#/components/schemas/TimerStarted', TimerRearmed: '#/components/schemas/TimerRearmed',
              TimerStopped: '#/components/schemas/TimerStopped', TimerExpired: '#/components/schemas/TimerExpired', WorkplaceProposed: '#/components/schemas/BreakRoomWorkplaceProposed', WorkplaceChosen: '#/components/schemas/BreakRoomWorkplaceChosen',
              CharacterCreated: '#/components/schemas/BreakRoomCharacterCreated', ConnectionMade: '#/components/schemas/BreakRoomConnectionMade', ConnectionConfirmed: '#/components/schemas/BreakRoomConnectionConfirmed',
              IncidentLeftOpen: '#/components/schemas/BreakRoomIncidentLeftOpen', IncidentSet: '#/components/schemas/BreakRoomIncidentSet', RoundStarted: '#/components/schemas/BreakRoomRoundStarted', TurnStarted: '#/components/schemas/BreakRoomTurnStarted',
              Pitched: '#/components/schemas/BreakRoomPitched', TurnTimedOut: '#/components/schemas/BreakRoomTurnTimedOut', Rebutted: '#/components/schemas/BreakRoomRebutted', RebuttalTimedOut: '#/components/schemas/BreakRoomRebuttalTimedOut',
              ThrowdownLost: '#/components/schemas/BreakRoomThrowdownLost', ThrowdownTied: '#/components/schemas/BreakRoomThrowdownTied', SlipsCollected: '#/components/schemas/BreakRoomSlipsCollected',
              VotesCounted: '#/components/schemas/BreakRoomVotesCounted', CoinFlipped: '#/components/schemas/BreakRoomCoinFlipped', EmployeeReleased: '#/components/schemas/BreakRoomEmployeeReleased', ClockedOut: '#/components/schemas/BreakRoomClockedOut',
              Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    BreakRoomTurnStarted:
      description: A seat declared its action, and took the floor.
      type: object
      properties:
        type:
          type: string
          enum: [TurnStarted]
        speech: {$ref: '#/components/schemas/BreakRoomSpeech'}
      required: [type, speech]
    BreakRoomTurnTimedOut:
      description: A seat's time ran out before it sent its pitch.
      type: object
      properties:
        type:
          type: string
          enum: [TurnTimedOut]
        speech: {$ref: '#/components/schemas/BreakRoomSpeech'}
      required: [type, speech]
    BreakRoomView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    BreakRoomVotesCounted:
      description: The hat was emptied. `standings` runs from first place to last.
      type: object
      properties:
        type:
          type: string
          enum: [VotesCounted]
        standings:
          type: array
          items: {$ref: '#/components/schemas/BreakRoomStanding'}
      required: [type, standings]
    BreakRoomWorkplace:
      type: string
      enum: [call_centre, dragon_slayers, espionage_agency, fast_food, superhero_headquarters, theme_park]
    BreakRoomWorkplaceChosen:
      description: The table agreed where everyone works.
      type: object
      properties:
        type:
          type: string
          enum: [WorkplaceChosen]
        workplace:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomWorkplace'}
          - {$ref: '#/components/schemas/Own'}
      required: [type, workplace]
    BreakRoomWorkplaceProposed:
      description: A seat put a workplace forward.
      type: object
      properties:
        type:
          type: string
          enum: [WorkplaceProposed]
        seat: {type: integer}
        workplace:
          anyOf:
          - {$ref: '#/components/schemas/BreakRoomWorkplace'}
          - {$ref: '#/components/schemas/Own'}
      required: [type, seat, workplace]
    Canvas:
      description: A drawing, and how many of its strokes each seat made.
      type: object
      properties:
        title: {type: string}
        strokes:
          type: array
          items: {$ref: '#/components/schemas/Stroke'}
        strokes_by:
          type: object
          additionalProperties: {type: integer}
      required: [title, strokes, strokes_by]
    CanvasLaid:
      description: A blank canvas was laid out, or one already there was given a new title.
      type: object
      properties:
        type:
          type: string
          enum: [CanvasLaid]
        canvas: {type: string}
        title: {type: string}
      required: [type, canvas, title]
    CanvasWidget:
      description: A drawing.
      type: object
      properties:
        type:
          type: string
          enum: [canvas]
        title: {type: string}
        canvas: {type: string}
        strokes:
          type: array
          items: {$ref: '#/components/schemas/Stroke'}
      required: [type, title, canvas, strokes]
    CardDiscarded:
      description: A held card went face up on the discard pile.
      type: object
      properties:
        type:
          type: string
          enum: [CardDiscarded]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        card: {type: string}
        deck: {type: string}
      required: [type, seat, card, deck]
    CardDrawn:
      description: A card left the draw pile for a seat's hand, or to lie face up.
      type: object
      properties:
        type:
          type: string
          enum: [CardDrawn]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        card:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        face_up: {type: boolean}
        deck: {type: string}
      required: [type, seat, card, face_up, deck]
    CardPlayed:
      description: A held card was played, and went face up on the discard pile.
      type: object
      properties:
        type:
          type: string
          enum: [CardPlayed]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        card: {type: string}
        deck: {type: string}
      required: [type, seat, card, deck]
    CardsWidget:
      description: A hand or a pile. `count` may be more than the cards shown.
      type: object
      properties:
        type:
          type: string
          enum: [cards]
        title: {type: string}
        cards:
          type: array
          items: {$ref: '#/components/schemas/Face'}
        count: {type: integer}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, title, cards, count, seat]
    Cast:
      description: One seat's vote.
      type: object
      properties:
        seat: {type: integer}
        choice:
          anyOf:
          - anyOf:
            - {type: integer}
            - {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        hidden: {type: boolean}
      required: [seat, choice, hidden]
    Clock:
      description: A number that stays from `least` to `size`, where those are set. `peril` is 1 if a rise is bad news, -1 if a fall is, and 0 if the story does not care.
      type: object
      properties:
        label: {type: string}
        value:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null if you may not know it.
        size:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        least:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        peril:
          enum: [-1, 0, 1]
        only_for:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
      required: [label, value, size, least, seat, peril, only_for]
    ClockStarted:
      description: A clock was set up, or set up afresh.
      type: object
      properties:
        type:
          type: string
          enum: [ClockStarted]
        name: {type: string}
        clock: {$ref: '#/components/schemas/Clock'}
      required: [type, name, clock]
    ClockTicked:
      description: A clock moved by `amount`, and now stands as `clock` shows.
      type: object
      properties:
        type:
          type: string
          enum: [ClockTicked]
        name: {type: string}
        amount: {type: integer}
        clock: {$ref: '#/components/schemas/Clock'}
        reason:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, name, amount, clock, reason]
    ClockWidget:
      description: A clock, track or count. `size` is null with no upper end, and `value` when it is secret.
      type: object
      properties:
        type:
          type: string
          enum: [clock]
        title: {type: string}
        value:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        size:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, title, value, size, seat]
    Colour:
      type: string
      enum: [green, red, yellow]
    Created:
      description: A new session, whose creator is its host.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        url: {type: string}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        token: {type: string}
        join_code: {type: string}
        watch_code: {type: string}
      required: [id, game, url, seat, token, join_code, watch_code]
    DeadPlanetAccept:
      description: Lets consequences come true, in the order given.
      type: object
      properties:
        type:
          type: string
          enum: [accept]
        consequences:
          description: Which do you accept?
          type: array
          items: {type: integer}
      required: [type, consequences]
      additionalProperties: false
    DeadPlanetAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetToldEvent'}
      required: [version, join_code, events]
    DeadPlanetAction:
      type: string
      enum: [athletics, botany, chemistry, combat, counselling, dance, investigation, mechanical_construction, medicine, observation, persuasion, programming]
    DeadPlanetActionDeclared:
      description: A living character set about something hard, or changed how they would.
      type: object
      properties:
        type:
          type: string
          enum: [ActionDeclared]
        seat: {type: integer}
        approach: {x-prose: true, type: string}
        intent: {x-prose: true, type: string}
      required: [type, seat, approach, intent]
    DeadPlanetActionFramed:
      description: The dead named the action, the factors and the stake. `clock` is the staked clock's label.
      type: object
      properties:
        type:
          type: string
          enum: [ActionFramed]
        framing: {$ref: '#/components/schemas/DeadPlanetFraming'}
        clock:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, framing, clock, text]
    DeadPlanetActionJoined:
      description: Another living character joined the Action.
      type: object
      properties:
        type:
          type: string
          enum: [ActionJoined]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    DeadPlanetActionResolved:
      description: An Action was rolled. `degree` is that of the best of the rolls.
      type: object
      properties:
        type:
          type: string
          enum: [ActionResolved]
        seat: {type: integer}
        action: {$ref: '#/components/schemas/DeadPlanetAction'}
        rolls:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetRoll'}
        degree: {$ref: '#/components/schemas/DeadPlanetDegree'}
      required: [type, seat, action, rolls, degree]
    DeadPlanetActionWithdrawn:
      description: The leader dropped the Action before rolling.
      type: object
      properties:
        type:
          type: string
          enum: [ActionWithdrawn]
        seat: {type: integer}
      required: [type, seat]
    DeadPlanetAttempt:
      description: The open Action.
      type: object
      properties:
        leader: {type: integer}
        approach: {x-prose: true, type: string}
        intent: {x-prose: true, type: string}
        framing:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetFraming'}
          - {type: 'null'}
        helpers:
          type: array
          items: {type: integer}
      required: [leader, approach, intent, framing, helpers]
    DeadPlanetBonds:
      description: Whom a character loathes and loves, and why.
      type: object
      properties:
        loathes: {type: integer}
        loathes_because: {x-prose: true, type: string}
        loves: {type: integer}
        loves_because: {x-prose: true, type: string}
      required: [loathes, loathes_because, loves, loves_because]
    DeadPlanetBondsSet:
      description: A character's loathing and love were named.
      type: object
      properties:
        type:
          type: string
          enum: [BondsSet]
        seat: {type: integer}
        bonds: {$ref: '#/components/schemas/DeadPlanetBonds'}
      required: [type, seat, bonds]
    DeadPlanetCauseRevealed:
      description: The dead told what destroyed the colony.
      type: object
      properties:
        type:
          type: string
          enum: [CauseRevealed]
        text: {x-prose: true, type: string}
      required: [type, text]
    DeadPlanetCharacterBroke:
      description: A character's Stress filled for the first time, and was emptied.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterBroke]
        seat: {type: integer}
      required: [type, seat]
    DeadPlanetCharacterCreated:
      description: A seat filled in its sheet.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterCreated]
        seat: {type: integer}
        crewmate: {$ref: '#/components/schemas/DeadPlanetCrewmate'}
      required: [type, seat, crewmate]
    DeadPlanetCharacterDied:
      description: A character was killed, and their seat joined the dead.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterDied]
        seat: {type: integer}
        in_crash: {type: boolean}
      required: [type, seat, in_crash]
    DeadPlanetCharacterLost:
      description: A character's Stress filled a second time, and their seat joined the dead.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterLost]
        seat: {type: integer}
      required: [type, seat]
    DeadPlanetChooseSymptom:
      description: Picks the symptom that your character develops.
      type: object
      properties:
        type:
          type: string
          enum: [choose_symptom]
        symptom: {description: 'How does the strain show?', $ref: '#/components/schemas/DeadPlanetSymptom'}
      required: [type, symptom]
      additionalProperties: false
    DeadPlanetClockFinished:
      description: A clock reached an end that has an outcome, and closed.
      type: object
      properties:
        type:
          type: string
          enum: [ClockFinished]
        clock: {type: string}
        label: {type: string}
        is_full: {type: boolean}
        outcome: {x-prose: true, type: string}
      required: [type, clock, label, is_full, outcome]
    DeadPlanetClockStake:
      description: The clock that an Action would move, and which way.
      type: object
      properties:
        clock: {type: string}
        direction: {$ref: '#/components/schemas/DeadPlanetDirection'}
      required: [clock, direction]
      additionalProperties: false
    DeadPlanetCommand:
      description: Any command in Dead Planet.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/DeadPlanetFrameAction'}
      - {$ref: '#/components/schemas/DeadPlanetImpose'}
      - {$ref: '#/components/schemas/DeadPlanetStartClock'}
      - {$ref: '#/components/schemas/DeadPlanetStartProjectClock'}
      - {$ref: '#/components/schemas/DeadPlanetRevealCause'}
      - {$ref: '#/components/schemas/DeadPlanetProposeOutcome'}
      - {$ref: '#/components/schemas/DeadPlanetCreateCharacter'}
      - {$ref: '#/components/schemas/DeadPlanetSetBonds'}
      - {$ref: '#/components/schemas/DeadPlanetSpeak'}
      - {$ref: '#/components/schemas/DeadPlanetDeclareAction'}
      - {$ref: '#/components/schemas/DeadPlanetJoinAction'}
      - {$ref: '#/components/schemas/DeadPlanetWithdrawAction'}
      - {$ref: '#/components/schemas/DeadPlanetRollAction'}
      - {$ref: '#/components/schemas/DeadPlanetAccept'}
      - {$ref: '#/components/schemas/DeadPlanetResist'}
      - {$ref: '#/components/schemas/DeadPlanetChooseSymptom'}
      - {$ref: '#/components/schemas/DeadPlanetRest'}
      - {$ref: '#/components/schemas/DeadPlanetProposeProject'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', frame_action: '#/components/schemas/DeadPlanetFrameAction', impose: '#/components/schemas/DeadPlanetImpose', start_clock: '#/components/schemas/DeadPlanetStartClock',
          start_project_clock: '#/components/schemas/DeadPlanetStartProjectClock', reveal_cause: '#/components/schemas/DeadPlanetRevealCause', propose_ending: '#/components/schemas/DeadPlanetProposeOutcome',
          create_character: '#/components/schemas/DeadPlanetCreateCharacter', set_bonds: '#/components/schemas/DeadPlanetSetBonds', speak: '#/components/schemas/DeadPlanetSpeak', declare_action: '#/components/schemas/DeadPlanetDeclareAction',
          join_action: '#/components/schemas/DeadPlanetJoinAction', withdraw_action: '#/components/schemas/DeadPlanetWithdrawAction', roll_action: '#/components/schemas/DeadPlanetRollAction', accept: '#/components/schemas/DeadPlanetAccept',
          resist: '#/components/schemas/DeadPlanetResist', choose_symptom: '#/components/schemas/DeadPlanetChooseSymptom', rest: '#/components/schemas/DeadPlanetRest', propose_project: '#/components/schemas/DeadPlanetProposeProject'}
    DeadPlanetConsequence:
      description: Something bad that the dead have named. `summary` says what it does, and `text` how.
      type: object
      properties:
        id: {type: integer}
        kind: {$ref: '#/components/schemas/DeadPlanetHarm'}
        summary: {type: string}
        text: {x-prose: true, type: string}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        clock:
          anyOf:
          - {type: string}
          - {type: 'null'}
        amount: {type: integer}
      required: [id, kind, summary, text, seat, clock, amount]
    DeadPlanetConsequenceImposed:
      description: The dead named a consequence, which waits to be accepted or resisted.
      type: object
      properties:
        type:
          type: string
          enum: [ConsequenceImposed]
        consequence: {$ref: '#/components/schemas/DeadPlanetConsequence'}
        more: {type: boolean}
      required: [type, consequence, more]
    DeadPlanetConsequenceLapsed:
      description: A waiting consequence was dropped, because its character is gone or its clock has closed.
      type: object
      properties:
        type:
          type: string
          enum: [ConsequenceLapsed]
        consequence: {$ref: '#/components/schemas/DeadPlanetConsequence'}
      required: [type, consequence]
    DeadPlanetConsequenceSuffered:
      description: A consequence came true, whether it was accepted or resisted in vain.
      type: object
      properties:
        type:
          type: string
          enum: [ConsequenceSuffered]
        consequence: {$ref: '#/components/schemas/DeadPlanetConsequence'}
      required: [type, consequence]
    DeadPlanetCreateCharacter:
      description: Fills in your character sheet.
      type: object
      properties:
        type:
          type: string
          enum: [create_character]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What are you called?', type: string}
        pronouns: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'Which pronouns do you use?', type: string}
        appearance: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do the others see when they look at you?', type: string}
        sent_because: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What earned you a place on this ship?', type: string}
        points:
          description: What are you good at? Share out 7 points.
          type: object
          propertyNames: {$ref: '#/components/schemas/DeadPlanetAction'}
          additionalProperties: {type: integer}
      required: [type, name, pronouns, appearance, sent_because, points]
      additionalProperties: false
    DeadPlanetCrewmate:
      description: One seat's character. `has_broken` is true once their Stress has filled.
      type: object
      properties:
        name: {x-prose: true, type: string}
        pronouns: {x-prose: true, type: string}
        appearance: {x-prose: true, type: string}
        sent_because: {x-prose: true, type: string}
        points:
          type: object
          propertyNames: {$ref: '#/components/schemas/DeadPlanetAction'}
          additionalProperties: {type: integer}
        bonds:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetBonds'}
          - {type: 'null'}
        stress: {type: integer}
        has_broken: {type: boolean}
        symptom:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetSymptom'}
          - {type: 'null'}
        injuries:
          type: array
          items: {x-prose: true, type: string}
        fate: {$ref: '#/components/schemas/DeadPlanetFate'}
      required: [name, pronouns, appearance, sent_because, points, bonds, stress, has_broken, symptom, injuries, fate]
    DeadPlanetDeclareAction:
      description: Sets about something hard, or restates your open Action.
      type: object
      properties:
        type:
          type: string
          enum: [declare_action]
        intent: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you hope to achieve?', type: string}
        approach: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you go about it?', type: string}
      required: [type, intent, approach]
      additionalProperties: false
    DeadPlanetDegree:
      type: string
      description: How well a roll went, from worst to best.
      enum: [failure, great, mixed, success]
    DeadPlanetDirection:
      type: string
      enum: [empty, fill]
    DeadPlanetEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetToldEvent'}
      required: [next, items]
    DeadPlanetFate:
      type: string
      enum: [crashed, killed, lost, survived]
    DeadPlanetFrameAction:
      description: Answers a declared Action with what to roll, and what is at stake.
      type: object
      properties:
        type:
          type: string
          enum: [frame_action]
        action: {description: 'Which action is this?', $ref: '#/components/schemas/DeadPlanetAction'}
        factors_for: {description: 'How many things are in their favour?', type: integer, default: 0}
        factors_against: {description: 'How many are against them?', type: integer, default: 0}
        stake:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetClockStake'}
          - {type: 'null'}
        text:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What helps or hinders them?', type: string}
          - {type: 'null'}
      required: [type, action]
      additionalProperties: false
    DeadPlanetFraming:
      description: How the dead see an Action. With no `stake`, success achieves what was intended.
      type: object
      properties:
        action: {$ref: '#/components/schemas/DeadPlanetAction'}
        factors_for: {type: integer}
        factors_against: {type: integer}
        stake:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetClockStake'}
          - {type: 'null'}
      required: [action, factors_for, factors_against, stake]
    DeadPlanetHarm:
      type: string
      description: The kinds of consequence, each labelled as the dead would choose it.
      enum: [clock, death, injury, limited_success, lost_supplies, stress, worse_situation]
    DeadPlanetImpose:
      description: Names a consequence, for the living to accept or resist.
      type: object
      properties:
        type:
          type: string
          enum: [impose]
        kind: {$ref: '#/components/schemas/DeadPlanetHarm'}
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What does Mars do to them?', type: string}
        seat:
          anyOf:
          - {description: 'To whom?', type: integer}
          - {type: 'null'}
        clock:
          anyOf:
          - {description: 'Which clock?', type: string}
          - {type: 'null'}
        amount: {description: 'How much Stress, or how many segments up or down?', type: integer, default: 0}
        more: {description: 'Is another consequence to follow?', type: boolean, default: false}
      required: [type, kind, text]
      additionalProperties: false
    DeadPlanetJoinAction:
      description: Adds your own pool to another's Action.
      type: object
      properties:
        type:
          type: string
          enum: [join_action]
        text:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you help?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    DeadPlanetMeasures:
      description: The figures of one mission, with Actions counted by how well they went.
      type: object
      properties:
        cause_revealed: {type: boolean}
        actions:
          type: object
          propertyNames: {$ref: '#/components/schemas/DeadPlanetDegree'}
          additionalProperties: {type: integer}
        resists: {type: integer}
        stress_taken: {type: integer}
        hours_rested: {type: integer}
        clocks_finished: {type: integer}
      required: [cause_revealed, actions, resists, stress_taken, hours_rested, clocks_finished]
    DeadPlanetNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/Options'}
      required: [name]
      additionalProperties: false
    DeadPlanetOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, all_lost, stranded, went_home]
        fates:
          type: object
          additionalProperties: {$ref: '#/components/schemas/DeadPlanetFate'}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    DeadPlanetPhase:
      type: string
      enum: [bonds, crew, descent, surface]
    DeadPlanetProject:
      description: Something that the living mean to build or repair.
      type: object
      properties:
        name: {x-prose: true, type: string}
        purpose: {x-prose: true, type: string}
      required: [name, purpose]
    DeadPlanetProjectProposed:
      description: A living character said what they mean to build or repair.
      type: object
      properties:
        type:
          type: string
          enum: [ProjectProposed]
        seat: {type: integer}
        project: {$ref: '#/components/schemas/DeadPlanetProject'}
      required: [type, seat, project]
    DeadPlanetProposeOutcome:
      description: Asks to end with the survivors home or stranded, which needs every other seat's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_ending]
        outcome: {description: 'What becomes of the survivors?', $ref: '#/components/schemas/DeadPlanetResult'}
      required: [type, outcome]
      additionalProperties: false
    DeadPlanetProposeProject:
      description: Tells the dead what you mean to build or repair, so that they can give it a clock.
      type: object
      properties:
        type:
          type: string
          enum: [propose_project]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What will you build, mend or grow?', type: string}
        purpose: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What will it do for you?', type: string}
      required: [type, name, purpose]
      additionalProperties: false
    DeadPlanetProspect:
      description: What hangs on a clock. `outcome` is set when it closes.
      type: object
      properties:
        when_full:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        when_empty:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        terms:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetTerms'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [when_full, when_empty, terms, outcome]
    DeadPlanetProspectSet:
      description: The dead said what hangs on a new clock, or what a project will take.
      type: object
      properties:
        type:
          type: string
          enum: [ProspectSet]
        clock: {type: string}
        label: {type: string}
        prospect: {$ref: '#/components/schemas/DeadPlanetProspect'}
      required: [type, clock, label, prospect]
    DeadPlanetResist:
      description: Rolls an action's points against one consequence.
      type: object
      properties:
        type:
          type: string
          enum: [resist]
        consequence: {description: 'Which do you resist?', type: integer}
        action: {description: 'Which action do you rely on?', $ref: '#/components/schemas/DeadPlanetAction'}
        text:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you do to escape the worst?', type: string}
          - {type: 'null'}
      required: [type, consequence, action]
      additionalProperties: false
    DeadPlanetResistanceRolled:
      description: A character tried to resist a consequence, which is void unless the roll failed.
      type: object
      properties:
        type:
          type: string
          enum: [ResistanceRolled]
        seat: {type: integer}
        consequence: {$ref: '#/components/schemas/DeadPlanetConsequence'}
        action: {$ref: '#/components/schemas/DeadPlanetAction'}
        roll: {$ref: '#/components/schemas/DeadPlanetRoll'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, consequence, action, roll, text]
    DeadPlanetRest:
      description: Clears 1 Stress for each hour of sleep, ease or company.
      type: object
      properties:
        type:
          type: string
          enum: [rest]
        hours: {description: 'For how many hours?', type: integer}
        text:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you spend them?', type: string}
          - {type: 'null'}
      required: [type, hours]
      additionalProperties: false
    DeadPlanetRested:
      description: A character rested, which left them at `stress`.
      type: object
      properties:
        type:
          type: string
          enum: [Rested]
        seat: {type: integer}
        hours: {type: integer}
        stress: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, hours, stress, text]
    DeadPlanetResult:
      type: string
      enum: [all_lost, stranded, went_home]
    DeadPlanetRevealCause:
      description: Records what destroyed the colony.
      type: object
      properties:
        type:
          type: string
          enum: [reveal_cause]
        text: {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What silenced Mars?', type: string}
      required: [type, text]
      additionalProperties: false
    DeadPlanetRoll:
      description: One character's pool. `dice` is its size after factors, which may be 0 or less.
      type: object
      properties:
        seat: {type: integer}
        dice: {type: integer}
        faces:
          type: array
          items: {type: integer}
      required: [seat, dice, faces]
    DeadPlanetRollAction:
      description: Rolls the Action as the dead framed it, for you and everyone who joined.
      type: object
      properties:
        type:
          type: string
          enum: [roll_action]
      required: [type]
      additionalProperties: false
    DeadPlanetSetBonds:
      description: Names a crewmate you loathe and one you love, for reasons agreed with their players.
      type: object
      properties:
        type:
          type: string
          enum: [set_bonds]
        loathes: {description: 'Whom do you loathe?', type: integer}
        loathes_because: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What did they do to deserve it?', type: string}
        loves: {description: 'Whom do you love?', type: integer}
        loves_because: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What won you over?', type: string}
      required: [type, loathes, loathes_because, loves, loves_because]
      additionalProperties: false
    DeadPlanetShipCrashed:
      description: The ship hit Mars.
      type: object
      properties:
        type:
          type: string
          enum: [ShipCrashed]
      required: [type]
    DeadPlanetSpeak:
      description: Says something as the ship falls. To call the crew doomed is to crash it.
      type: object
      properties:
        type:
          type: string
          enum: [speak]
        text:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you say?', type: string}
          - {type: 'null'}
        doomed: {description: 'Are you telling them that you will all die?', type: boolean, default: false}
      required: [type]
      additionalProperties: false
    DeadPlanetSpoke:
      description: A character spoke as the ship fell.
      type: object
      properties:
        type:
          type: string
          enum: [Spoke]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        doomed: {type: boolean}
      required: [type, seat, text, doomed]
    DeadPlanetStartClock:
      description: Starts a clock with an outcome at one end, or at both.
      type: object
      properties:
        type:
          type: string
          enum: [start_clock]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What does it track?', type: string}
        segments: {description: 'How many segments has it?', type: integer}
        fill: {description: 'How many start filled?', type: integer, default: 0}
        when_full:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What happens if it fills?', type: string}
          - {type: 'null'}
        when_empty:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What happens if it empties?', type: string}
          - {type: 'null'}
      required: [type, name, segments]
      additionalProperties: false
    DeadPlanetStartProjectClock:
      description: Says what the proposed project will take, and starts its clock.
      type: object
      properties:
        type:
          type: string
          enum: [start_project_clock]
        needs: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What must they find for it?', type: string}
        duration: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How long is the work?', type: string}
        segments: {description: 'How many segments has its clock?', type: integer}
        fill: {description: 'How many start filled?', type: integer, default: 0}
        flaws:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What will be wrong with it, if anything?', type: string}
          - {type: 'null'}
      required: [type, needs, duration, segments]
      additionalProperties: false
    DeadPlanetState:
      description: A game of Dead Planet. `consequence_owed` holds the living until the dead have named one.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/Options'}
        phase: {$ref: '#/components/schemas/DeadPlanetPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        crew:
          type: object
          additionalProperties: {$ref: '#/components/schemas/DeadPlanetCrewmate'}
        straws:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetStraw'}
        attempt:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetAttempt'}
          - {type: 'null'}
        consequence_owed: {type: boolean}
        pending:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetConsequence'}
        setbacks:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetConsequence'}
        project:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetProject'}
          - {type: 'null'}
        clocks:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Clock'}
        prospects:
          type: object
          additionalProperties: {$ref: '#/components/schemas/DeadPlanetProspect'}
        cause:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        ballots:
          type: array
          items: {$ref: '#/components/schemas/Ballot'}
        degrees:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetDegree'}
        resists: {type: integer}
        stress_taken: {type: integer}
        hours_rested: {type: integer}
      required: [seats, options, phase, names, turn, result, crew, straws, attempt, consequence_owed, pending, setbacks, project, clocks, prospects, cause, ballots, degrees, resists, stress_taken, hours_rested]
    DeadPlanetStraw:
      description: One seat's straw.
      type: object
      properties:
        seat: {type: integer}
        is_short:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [seat, is_short]
    DeadPlanetStrawsDrawn:
      description: The power failed, and each seat drew a straw that it alone can see.
      type: object
      properties:
        type:
          type: string
          enum: [StrawsDrawn]
        straws:
          type: array
          items: {$ref: '#/components/schemas/DeadPlanetStraw'}
      required: [type, straws]
    DeadPlanetStressTaken:
      description: A character's Stress rose by `amount`, to `stress`.
      type: object
      properties:
        type:
          type: string
          enum: [StressTaken]
        seat: {type: integer}
        amount: {type: integer}
        stress: {type: integer}
        reason: {type: string}
      required: [type, seat, amount, stress, reason]
    DeadPlanetSymptom:
      type: string
      enum: [apathy_and_fatigue, delusions, hyperaggression, panic_and_despair, paranoia, risk_taking]
    DeadPlanetSymptomChosen:
      description: A character developed a symptom.
      type: object
      properties:
        type:
          type: string
          enum: [SymptomChosen]
        seat: {type: integer}
        symptom: {$ref: '#/components/schemas/DeadPlanetSymptom'}
      required: [type, seat, symptom]
    DeadPlanetTerms:
      description: What the dead say that a project will take.
      type: object
      properties:
        needs: {x-prose: true, type: string}
        duration: {x-prose: true, type: string}
        flaws:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [needs, duration, flaws]
    DeadPlanetToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/SessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/ClockStarted'}
          - {$ref: '#/components/schemas/ClockTicked'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/DeadPlanetCharacterCreated'}
          - {$ref: '#/components/schemas/DeadPlanetBondsSet'}
          - {$ref: '#/components/schemas/DeadPlanetStrawsDrawn'}
          - {$ref: '#/components/schemas/DeadPlanetSpoke'}
          - {$ref: '#/components/schemas/DeadPlanetShipCrashed'}
          - {$ref: '#/components/schemas/DeadPlanetCharacterDied'}
          - {$ref: '#/components/schemas/DeadPlanetStressTaken'}
          - {$ref: '#/components/schemas/DeadPlanetCharacterBroke'}
          - {$ref: '#/components/schemas/DeadPlanetSymptomChosen'}
          - {$ref: '#/components/schemas/DeadPlanetCharacterLost'}
          - {$ref: '#/components/schemas/DeadPlanetRested'}
          - {$ref: '#/components/schemas/DeadPlanetActionDeclared'}
          - {$ref: '#/components/schemas/DeadPlanetActionFramed'}
          - {$ref: '#/components/schemas/DeadPlanetActionJoined'}
          - {$ref: '#/components/schemas/DeadPlanetActionWithdrawn'}
          - {$ref: '#/components/schemas/DeadPlanetActionResolved'}
          - {$ref: '#/components/schemas/DeadPlanetConsequenceImposed'}
          - {$ref: '#/components/schemas/DeadPlanetResistanceRolled'}
          - {$ref: '#/components/schemas/DeadPlanetConsequenceSuffered'}
          - {$ref: '#/components/schemas/DeadPlanetConsequenceLapsed'}
          - {$ref: '#/components/schemas/DeadPlanetProjectProposed'}
          - {$ref: '#/components/schemas/DeadPlanetProspectSet'}
          - {$ref: '#/components/schemas/DeadPlanetClockFinished'}
          - {$ref: '#/components/schemas/DeadPlanetCauseRevealed'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/SessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', ClockStarted: '#/components/schemas/ClockStarted', ClockTicked: '#/components/schemas/ClockTicked',
              DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted', TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded',
              CharacterCreated: '#/components/schemas/DeadPlanetCharacterCreated', BondsSet: '#/components/schemas/DeadPlanetBondsSet', StrawsDrawn: '#/components/schemas/DeadPlanetStrawsDrawn', Spoke: '#/components/schemas/DeadPlanetSpoke',
              ShipCrashed: '#/components/schemas/DeadPlanetShipCrashed', CharacterDied: '#/components/schemas/DeadPlanetCharacterDied', StressTaken: '#/components/schemas/DeadPlanetStressTaken', CharacterBroke: '#/components/schemas/DeadPlanetCharacterBroke',
              SymptomChosen: '#/components/schemas/DeadPlanetSymptomChosen', CharacterLost: '#/components/schemas/DeadPlanetCharacterLost', Rested: '#/components/schemas/DeadPlanetRested', ActionDeclared: '#/components/schemas/DeadPlanetActionDeclared',
              ActionFramed: '#/components/schemas/DeadPlanetActionFramed', ActionJoined: '#/components/schemas/DeadPlanetActionJoined', ActionWithdrawn: '#/components/schemas/DeadPlanetActionWithdrawn',
              ActionResolved: '#/components/schemas/DeadPlanetActionResolved', ConsequenceImposed: '#/components/schemas/DeadPlanetConsequenceImposed', ResistanceRolled: '#/components/schemas/DeadPlanetResistanceRolled',
              ConsequenceSuffered: '#/components/schemas/DeadPlanetConsequenceSuffered', ConsequenceLapsed: '#/components/schemas/DeadPlanetConsequenceLapsed', ProjectProposed: '#/components/schemas/DeadPlanetProjectProposed',
              ProspectSet: '#/components/schemas/DeadPlanetProspectSet', ClockFinished: '#/components/schemas/DeadPlanetClockFinished', CauseRevealed: '#/components/schemas/DeadPlanetCauseRevealed', Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    DeadPlanetView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/DeadPlanetOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    DeadPlanetWithdrawAction:
      description: Drops your open Action without rolling.
      type: object
      properties:
        type:
          type: string
          enum: [withdraw_action]
      required: [type]
      additionalProperties: false
    Deck:
      description: Where the cards of one deck are. `left` counts the draw pile.
      type: object
      properties:
        pile:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        left: {type: integer}
        held:
          type: array
          items: {$ref: '#/components/schemas/Held'}
        discards:
          type: array
          items: {type: string}
      required: [pile, left, held, discards]
    DeckShuffled:
      description: A new draw pile was made of these cards, wherever they were.
      type: object
      properties:
        type:
          type: string
          enum: [DeckShuffled]
        cards:
          anyOf:
          - type: array
            items: {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        size: {type: integer}
        deck: {type: string}
      required: [type, cards, size, deck]
    DiceRolled:
      description: Dice fell. `seat` is null when they are the table's.
      type: object
      properties:
        type:
          type: string
          enum: [DiceRolled]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        sides: {type: integer}
        faces:
          type: array
          items: {type: integer}
        purpose: {type: string}
        only_for:
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
      required: [type, seat, sides, faces, purpose, only_for]
    DiceWidget:
      description: Dice as they fell.
      type: object
      properties:
        type:
          type: string
          enum: [dice]
        title: {type: string}
        sides: {type: integer}
        faces:
          type: array
          items: {type: integer}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, title, sides, faces, seat]
    DieFairness:
      description: '`observed` counts each face, from 1 up. A coin has two sides.'
      type: object
      properties:
        draws: {type: integer}
        observed:
          type: array
          items: {type: integer}
        expected:
          type: array
          items: {type: number}
        verdict:
          type: string
          enum: [consistent, suspect, too_few]
        chi_square:
          anyOf:
          - {type: number}
          - {type: 'null'}
        degrees_of_freedom:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        p_value:
          anyOf:
          - {type: number}
          - {type: 'null'}
        sides: {type: integer}
      required: [draws, observed, expected, verdict, chi_square, degrees_of_freedom, p_value, sides]
    Distribution:
      description: '`count` values and `missing` nulls. `mean` and `total` are exact, the rest to the bin.'
      type: object
      properties:
        name: {type: string}
        kind:
          type: string
          enum: [category, number]
        count: {type: integer}
        missing: {type: integer}
        bins:
          type: array
          items: {$ref: '#/components/schemas/Bin'}
        total:
          anyOf:
          - {type: number}
          - {type: 'null'}
        mean:
          anyOf:
          - {type: number}
          - {type: 'null'}
        min:
          anyOf:
          - {type: number}
          - {type: 'null'}
        median:
          anyOf:
          - {type: number}
          - {type: 'null'}
        p90:
          anyOf:
          - {type: number}
          - {type: 'null'}
        max:
          anyOf:
          - {type: number}
          - {type: 'null'}
      required: [name, kind, count, missing, bins, total, mean, min, median, p90, max]
    DoomedStarsAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/DoomedStarsToldEvent'}
      required: [version, join_code, events]
    DoomedStarsAppearance:
      type: string
      enum: [black, blue, bright, brown, neutron, red, white, yellow]
    DoomedStarsBoundary:
      description: A limit, which watchers cannot read.
      type: object
      properties:
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [text]
    DoomedStarsBoundarySet:
      description: A seat named a limit.
      type: object
      properties:
        type:
          type: string
          enum: [BoundarySet]
        boundary: {$ref: '#/components/schemas/DoomedStarsBoundary'}
      required: [type, boundary]
    DoomedStarsCharacterCreated:
      description: A seat chose its star's three words.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterCreated]
        seat: {type: integer}
        star: {$ref: '#/components/schemas/DoomedStarsStar'}
      required: [type, seat, star]
    DoomedStarsCommand:
      description: Any command in Doomed Stars.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/Draw'}
      - {$ref: '#/components/schemas/DoomedStarsSetBoundary'}
      - {$ref: '#/components/schemas/DoomedStarsCreateCharacter'}
      - {$ref: '#/components/schemas/DoomedStarsProposeName'}
      - {$ref: '#/components/schemas/DoomedStarsTell'}
      - {$ref: '#/components/schemas/DoomedStarsPullCloser'}
      - {$ref: '#/components/schemas/DoomedStarsProposeRemnant'}
      - {$ref: '#/components/schemas/DoomedStarsFinish'}
      - {$ref: '#/components/schemas/DoomedStarsStop'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', draw: '#/components/schemas/Draw', set_boundary: '#/components/schemas/DoomedStarsSetBoundary', create_character: '#/components/schemas/DoomedStarsCreateCharacter',
          propose_name: '#/components/schemas/DoomedStarsProposeName', tell: '#/components/schemas/DoomedStarsTell', pull_closer: '#/components/schemas/DoomedStarsPullCloser', propose_remnant: '#/components/schemas/DoomedStarsProposeRemnant',
          finish: '#/components/schemas/DoomedStarsFinish', stop: '#/components/schemas/DoomedStarsStop'}
    DoomedStarsCreateCharacter:
      description: Picks your star's three words, which stay private until the collision.
      type: object
      properties:
        type:
          type: string
          enum: [create_character]
        lifecycle: {$ref: '#/components/schemas/DoomedStarsLifecycle'}
        appearance: {$ref: '#/components/schemas/DoomedStarsAppearance'}
        disposition: {$ref: '#/components/schemas/DoomedStarsDisposition'}
      required: [type, lifecycle, appearance, disposition]
      additionalProperties: false
    DoomedStarsDisposition:
      type: string
      enum: [bold, brooding, cheerful, curious, energetic, nervous, patient, shy]
    DoomedStarsDrawingFinished:
      description: A seat finished its part of the last drawing.
      type: object
      properties:
        type:
          type: string
          enum: [DrawingFinished]
        seat: {type: integer}
      required: [type, seat]
    DoomedStarsEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/DoomedStarsToldEvent'}
      required: [next, items]
    DoomedStarsFinish:
      description: Finishes your part of the last drawing.
      type: object
      properties:
        type:
          type: string
          enum: [finish]
      required: [type]
      additionalProperties: false
    DoomedStarsLifecycle:
      type: string
      enum: [dwarf, giant, hypergiant, main, proto, subdwarf, subgiant, supergiant]
    DoomedStarsMeasures:
      description: '`inches_travelled` and `last_strokes` are by seat.'
      type: object
      properties:
        tellings: {type: integer}
        prompts:
          type: object
          propertyNames: {$ref: '#/components/schemas/DoomedStarsPrompt'}
          additionalProperties: {type: integer}
        inches_travelled:
          type: object
          additionalProperties: {type: integer}
        last_strokes:
          type: object
          additionalProperties: {type: integer}
      required: [tellings, prompts, inches_travelled, last_strokes]
    DoomedStarsNameProposed:
      description: A seat offered a name for the system.
      type: object
      properties:
        type:
          type: string
          enum: [NameProposed]
        seat: {type: integer}
        name: {type: string}
      required: [type, seat, name]
    DoomedStarsNature:
      description: The three words that a star's drawing should convey.
      type: object
      properties:
        lifecycle: {$ref: '#/components/schemas/DoomedStarsLifecycle'}
        appearance: {$ref: '#/components/schemas/DoomedStarsAppearance'}
        disposition: {$ref: '#/components/schemas/DoomedStarsDisposition'}
      required: [lifecycle, appearance, disposition]
    DoomedStarsNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/DoomedStarsStarOptions'}
      required: [name]
      additionalProperties: false
    DoomedStarsOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, black_hole, nebula, parted, single_star, something_else]
        fates:
          type: object
          additionalProperties: {type: string}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/DoomedStarsMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    DoomedStarsPhase:
      type: string
      enum: [drifting, last_drawing, remnant, stars]
    DoomedStarsPrompt:
      type: string
      enum: [admiration, event, memory, message, orbiter]
    DoomedStarsProposeName:
      description: Offers a name for the system, which needs the other seat's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_name]
        name:
          description: What are the two of you called?
          anyOf:
          - {$ref: '#/components/schemas/DoomedStarsSystemName'}
          - {$ref: '#/components/schemas/Own'}
      required: [type, name]
      additionalProperties: false
    DoomedStarsProposeRemnant:
      description: Suggests what the collision leaves, which needs the other seat's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_remnant]
        kind: {description: 'What have you become?', $ref: '#/components/schemas/DoomedStarsRemains'}
        description: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What is it like?', type: string}
      required: [type, kind, description]
      additionalProperties: false
    DoomedStarsPullCloser:
      description: Answers a telling by moving your star nearer.
      type: object
      properties:
        type:
          type: string
          enum: [pull_closer]
        inches:
          description: How far does it draw you?
          enum: [2, 3, 4]
      required: [type, inches]
      additionalProperties: false
    DoomedStarsRemains:
      type: string
      enum: [black_hole, nebula, single_star, something_else]
    DoomedStarsRemnant:
      description: What the collision leaves.
      type: object
      properties:
        kind: {$ref: '#/components/schemas/DoomedStarsRemains'}
        description: {x-prose: true, type: string}
      required: [kind, description]
    DoomedStarsRemnantProposed:
      description: A seat suggested what the collision leaves.
      type: object
      properties:
        type:
          type: string
          enum: [RemnantProposed]
        seat: {type: integer}
        remnant: {$ref: '#/components/schemas/DoomedStarsRemnant'}
      required: [type, seat, remnant]
    DoomedStarsSessionOpened:
      description: A host opened a table. `commitment` is the SHA-256 of the seed of all its chance.
      type: object
      properties:
        type:
          type: string
          enum: [SessionOpened]
        session: {type: string}
        game: {type: string}
        commitment: {type: string}
        name: {x-prose: true, type: string}
        title:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/DoomedStarsStarOptions'}
      required: [type, session, game, commitment, name, title, entropy, options]
    DoomedStarsSetBoundary:
      description: Names a limit for this romance.
      type: object
      properties:
        type:
          type: string
          enum: [set_boundary]
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What should this story stay away from?', type: string}
      required: [type, text]
      additionalProperties: false
    DoomedStarsStar:
      description: One seat's star.
      type: object
      properties:
        seat: {type: integer}
        nature:
          anyOf:
          - {$ref: '#/components/schemas/DoomedStarsNature'}
          - {type: 'null'}
          description: Null if you may not know it.
        revealed: {type: boolean}
      required: [seat, nature, revealed]
    DoomedStarsStarDrifted:
      description: The listener moved nearer, leaving `gap` inches.
      type: object
      properties:
        type:
          type: string
          enum: [StarDrifted]
        seat: {type: integer}
        inches: {type: integer}
        gap: {type: integer}
      required: [type, seat, inches, gap]
    DoomedStarsStarOptions:
      description: The size of the sky.
      type: object
      properties:
        time_scale: {description: Multiplies the length of every timer., type: number, minimum: 0.001, maximum: 10000, default: 1}
        gap_inches: {description: How far apart the stars start., type: integer, minimum: 8, maximum: 120, default: 36}
      required: []
      additionalProperties: false
    DoomedStarsStarsCollided:
      description: The gap closed, and both stars' words became public.
      type: object
      properties:
        type:
          type: string
          enum: [StarsCollided]
      required: [type]
    DoomedStarsState:
      description: A game of Doomed Stars. `system` and `remnant` hold the latest proposals.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/DoomedStarsStarOptions'}
        phase: {$ref: '#/components/schemas/DoomedStarsPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        ballots:
          type: array
          items: {$ref: '#/components/schemas/Ballot'}
        canvases:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Canvas'}
        boundaries:
          type: array
          items: {$ref: '#/components/schemas/DoomedStarsBoundary'}
        stars:
          type: object
          additionalProperties: {$ref: '#/components/schemas/DoomedStarsStar'}
        system:
          anyOf:
          - {type: string}
          - {type: 'null'}
        tellings:
          type: array
          items: {$ref: '#/components/schemas/DoomedStarsTelling'}
        listener:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        travelled:
          type: object
          additionalProperties: {type: integer}
        remnant:
          anyOf:
          - {$ref: '#/components/schemas/DoomedStarsRemnant'}
          - {type: 'null'}
        finished:
          type: array
          items: {type: integer}
      required: [seats, options, phase, names, turn, result, ballots, canvases, boundaries, stars, system, tellings, listener, travelled, remnant, finished]
    DoomedStarsStop:
      description: Ends the game at once, with no vote and no reason owed.
      type: object
      properties:
        type:
          type: string
          enum: [stop]
      required: [type]
      additionalProperties: false
    DoomedStarsSystemName:
      type: string
      enum: [antares, aquarii, centauri, lyrae, persei, rigel, sirius, spica]
    DoomedStarsTell:
      description: Answers one of the five prompts.
      type: object
      properties:
        type:
          type: string
          enum: [tell]
        prompt: {description: 'What will you speak of?', $ref: '#/components/schemas/DoomedStarsPrompt'}
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What does your star say?', type: string}
          - {type: 'null'}
      required: [type, prompt]
      additionalProperties: false
    DoomedStarsTelling:
      description: One answer to a prompt. `text` is null if it was spoken aloud.
      type: object
      properties:
        seat: {type: integer}
        prompt: {$ref: '#/components/schemas/DoomedStarsPrompt'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [seat, prompt, text]
    DoomedStarsTold:
      description: A star answered a prompt.
      type: object
      properties:
        type:
          type: string
          enum: [Told]
        seat: {type: integer}
        telling: {$ref: '#/components/schemas/DoomedStarsTelling'}
      required: [type, seat, telling]
    DoomedStarsToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/DoomedStarsSessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/CanvasLaid'}
          - {$ref: '#/components/schemas/StrokesDrawn'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/PromptAnswered'}
          - {$ref: '#/components/schemas/SecretRevealed'}
          - {$ref: '#/components/schemas/DoomedStarsBoundarySet'}
          - {$ref: '#/components/schemas/DoomedStarsCharacterCreated'}
          - {$ref: '#/components/schemas/DoomedStarsNameProposed'}
          - {$ref: '#/components/schemas/DoomedStarsTold'}
          - {$ref: '#/components/schemas/DoomedStarsStarDrifted'}
          - {$ref: '#/components/schemas/DoomedStarsStarsCollided'}
          - {$ref: '#/components/schemas/DoomedStarsRemnantProposed'}
          - {$ref: '#/components/schemas/DoomedStarsDrawingFinished'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/DoomedStarsSessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', CanvasLaid: '#/components/schemas/CanvasLaid', StrokesDrawn: '#/components/schemas/StrokesDrawn',
              DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted', TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded',
              PromptAnswered: '#/components/schemas/PromptAnswered', SecretRevealed: '#/components/schemas/SecretRevealed', BoundarySet: '#/components/schemas/DoomedStarsBoundarySet', CharacterCreated: '#/components/schemas/DoomedStarsCharacterCreated',
              NameProposed: '#/components/schemas/DoomedStarsNameProposed', Told: '#/components/schemas/DoomedStarsTold', StarDrifted: '#/components/schemas/DoomedStarsStarDrifted', StarsCollided: '#/components/schemas/DoomedStarsStarsCollided',
              RemnantProposed: '#/components/schemas/DoomedStarsRemnantProposed', DrawingFinished: '#/components/schemas/DoomedStarsDrawingFinished', Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    DoomedStarsView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/DoomedStarsState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/DoomedStarsOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    Draw:
      description: Adds strokes to a canvas.
      type: object
      properties:
        type:
          type: string
          enum: [draw]
        canvas: {type: string}
        strokes:
          type: array
          items: {$ref: '#/components/schemas/Stroke'}
          maxItems: 100
          minItems: 1
      required: [type, canvas, strokes]
      additionalProperties: false
    EraseMe:
      description: Deletes your name and all that you wrote, for good.
      type: object
      properties:
        type:
          type: string
          enum: [erase_me]
      required: [type]
      additionalProperties: false
    EventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/ToldEvent'}
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [items, next]
    Export:
      description: A session's whole log. Each event has the fields that its hash covers, and `salt`, `hash` and the `words` that its command brought.
      type: object
      properties:
        format:
          type: string
          enum: [tabletale-export]
        format_version: {type: integer}
        id: {type: string}
        game: {type: string}
        seed: {type: string}
        head: {$ref: '#/components/schemas/ExportHead'}
        events:
          type: array
          items: {type: object}
      required: [format, format_version, id, game, seed, head, events]
    ExportHead:
      description: The last event.
      type: object
      properties:
        version: {type: integer}
        hash: {type: string}
      required: [version, hash]
    Face:
      description: One card. `card` is null when it is face down.
      type: object
      properties:
        card:
          anyOf:
          - {type: string}
          - {type: 'null'}
        label: {type: string}
      required: [card, label]
    Fairness:
      description: Pearson's test. With `too_few` draws for it to hold, there is no statistic.
      type: object
      properties:
        draws: {type: integer}
        observed:
          type: array
          items: {type: integer}
        expected:
          type: array
          items: {type: number}
        verdict:
          type: string
          enum: [consistent, suspect, too_few]
        chi_square:
          anyOf:
          - {type: number}
          - {type: 'null'}
        degrees_of_freedom:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        p_value:
          anyOf:
          - {type: number}
          - {type: 'null'}
      required: [draws, observed, expected, verdict, chi_square, degrees_of_freedom, p_value]
    FallAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/FallToldEvent'}
      required: [version, join_code, events]
    FallAddSetting:
      description: Adds a fact about the setting.
      type: object
      properties:
        type:
          type: string
          enum: [add_setting]
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What is true of the place and time?', type: string}
      required: [type, text]
      additionalProperties: false
    FallApproachNames:
      description: What each suit stands for. One left out keeps our name for it.
      type: object
      properties:
        clubs:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        hearts:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        spades:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        diamonds:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
      required: []
      additionalProperties: false
    FallCall:
      description: Calls what another seat's character is doing, so that it takes a card to come true.
      type: object
      properties:
        type:
          type: string
          enum: [call]
        seat: {description: 'Whom do you call?', type: integer}
        challenge:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What is in doubt?', type: string}
          - {type: 'null'}
      required: [type, seat]
      additionalProperties: false
    FallCallWon:
      description: The called character got what they wanted.
      type: object
      properties:
        type:
          type: string
          enum: [CallWon]
        seat: {type: integer}
        approach: {$ref: '#/components/schemas/Suit'}
        approach_name: {type: string}
        card: {type: string}
        trait: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, approach, approach_name, card, trait, text]
    FallCalled:
      description: A seat called what another's character is doing.
      type: object
      properties:
        type:
          type: string
          enum: [Called]
        seat: {type: integer}
        caller: {type: integer}
        challenge:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, caller, challenge]
    FallCardKept:
      description: A seat chose between the two cards that it drew.
      type: object
      properties:
        type:
          type: string
          enum: [CardKept]
        seat: {type: integer}
      required: [type, seat]
    FallCharacter:
      description: One seat's character. Their desperation is the number of court cards before the seat.
      type: object
      properties:
        name: {x-prose: true, type: string}
        desire: {x-prose: true, type: string}
        clubs_hearts: {type: integer}
        spades_diamonds: {type: integer}
        answers:
          type: array
          items: {x-prose: true, type: string}
        wants:
          type: array
          items: {$ref: '#/components/schemas/FallWant'}
        desperation: {type: integer}
        peak_desperation: {type: integer}
        fate_told: {type: boolean}
      required: [name, desire, clubs_hearts, spades_diamonds, answers, wants, desperation, peak_desperation, fate_told]
    FallCharacterCreated:
      description: A seat filled in its sheet.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterCreated]
        seat: {type: integer}
        character: {$ref: '#/components/schemas/FallCharacter'}
      required: [type, seat, character]
    FallCommand:
      description: Any command in Fall.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/ProposeEnding'}
      - {$ref: '#/components/schemas/FallAddSetting'}
      - {$ref: '#/components/schemas/FallCreateCharacter'}
      - {$ref: '#/components/schemas/FallSetWant'}
      - {$ref: '#/components/schemas/FallProposeScene'}
      - {$ref: '#/components/schemas/FallFrameScene'}
      - {$ref: '#/components/schemas/FallProposeCut'}
      - {$ref: '#/components/schemas/FallCall'}
      - {$ref: '#/components/schemas/FallPlayCard'}
      - {$ref: '#/components/schemas/FallDiscardCard'}
      - {$ref: '#/components/schemas/FallKeepCard'}
      - {$ref: '#/components/schemas/FallSealFate'}
      - {$ref: '#/components/schemas/FallShareVulnerability'}
      - {$ref: '#/components/schemas/FallGrantRecovery'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', propose_ending: '#/components/schemas/ProposeEnding', add_setting: '#/components/schemas/FallAddSetting', create_character: '#/components/schemas/FallCreateCharacter',
          set_want: '#/components/schemas/FallSetWant', propose_scene: '#/components/schemas/FallProposeScene', frame_scene: '#/components/schemas/FallFrameScene', propose_cut: '#/components/schemas/FallProposeCut',
          call: '#/components/schemas/FallCall', play_card: '#/components/schemas/FallPlayCard', discard_card: '#/components/schemas/FallDiscardCard', keep_card: '#/components/schemas/FallKeepCard', seal_fate: '#/components/schemas/FallSealFate',
          share_vulnerability: '#/components/schemas/FallShareVulnerability', grant_recovery: '#/components/schemas/FallGrantRecovery'}
    FallComplicationArose:
      description: A character did not get what they wanted, called or not.
      type: object
      properties:
        type:
          type: string
          enum: [ComplicationArose]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    FallCourtCardSwapped:
      description: A court card came up in the deal, and was set aside at no cost.
      type: object
      properties:
        type:
          type: string
          enum: [CourtCardSwapped]
        seat: {type: integer}
        card: {type: string}
      required: [type, seat, card]
    FallCreateCharacter:
      description: Fills in your character sheet.
      type: object
      properties:
        type:
          type: string
          enum: [create_character]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What is your character called?', type: string}
        desire: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do they long for most?', type: string}
        clubs_hearts: {description: 'Clubs up to this number favour you, and hearts from it up.', type: integer, minimum: 1, maximum: 10}
        spades_diamonds: {description: 'Spades up to this number favour you, and diamonds from it up.', type: integer, minimum: 1, maximum: 10}
        answers:
          description: Your answers to the table’s own questions
          type: array
          items: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, type: string}
      required: [type, name, desire, clubs_hearts, spades_diamonds]
      additionalProperties: false
    FallDesperationGained:
      description: A drawn court card went face up before its seat.
      type: object
      properties:
        type:
          type: string
          enum: [DesperationGained]
        seat: {type: integer}
        card: {type: string}
        desperation: {type: integer}
        is_first: {type: boolean}
      required: [type, seat, card, desperation, is_first]
    FallDesperationRecovered:
      description: Another seat discarded one of a character's court cards.
      type: object
      properties:
        type:
          type: string
          enum: [DesperationRecovered]
        seat: {type: integer}
        card: {type: string}
        granted_by: {type: integer}
      required: [type, seat, card, granted_by]
    FallDiscardCard:
      description: Discards any card and tells what goes wrong. You draw two, and keep one.
      type: object
      properties:
        type:
          type: string
          enum: [discard_card]
        card: {type: string, pattern: '^(A|[2-9]|10|J|Q|K)[CDHS]$'}
        complication:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What goes wrong?', type: string}
          - {type: 'null'}
      required: [type, card]
      additionalProperties: false
    FallEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/FallToldEvent'}
      required: [next, items]
    FallFallOptions:
      description: The table's own character sheet.
      type: object
      properties:
        time_scale: {description: Multiplies the length of every timer., type: number, minimum: 0.001, maximum: 10000, default: 1}
        approach_names: {$ref: '#/components/schemas/FallApproachNames'}
        sheet_questions:
          description: Asked of every character.
          type: array
          items: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, type: string}
          maxItems: 12
      required: []
      additionalProperties: false
    FallFate:
      type: string
      enum: [broke_fall, fell]
    FallFateSealed:
      description: A seat told what became of its fallen character.
      type: object
      properties:
        type:
          type: string
          enum: [FateSealed]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    FallFrameScene:
      description: Opens the scene that you proposed.
      type: object
      properties:
        type:
          type: string
          enum: [frame_scene]
        cast:
          description: Who is in it?
          type: array
          items: {type: integer}
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Where are we, and how does it feel?', type: string}
          - {type: 'null'}
      required: [type, cast]
      additionalProperties: false
    FallGrantRecovery:
      description: Discards a court card of another character, who has opened up in this scene.
      type: object
      properties:
        type:
          type: string
          enum: [grant_recovery]
        seat: {description: 'Who has earned it?', type: integer}
        card:
          anyOf:
          - {description: 'Which court card? The latest, if left out.', type: string, pattern: '^(A|[2-9]|10|J|Q|K)[CDHS]$'}
          - {type: 'null'}
      required: [type, seat]
      additionalProperties: false
    FallKeepCard:
      description: Keeps one of the two cards just drawn, and discards the other.
      type: object
      properties:
        type:
          type: string
          enum: [keep_card]
        card: {type: string, pattern: '^(A|[2-9]|10|J|Q|K)[CDHS]$'}
      required: [type, card]
      additionalProperties: false
    FallMeasures:
      description: '`peak_desperation` is by seat.'
      type: object
      properties:
        scenes: {type: integer}
        calls: {type: integer}
        calls_won: {type: integer}
        complications: {type: integer}
        recoveries: {type: integer}
        peak_desperation:
          type: object
          additionalProperties: {type: integer}
      required: [scenes, calls, calls_won, complications, recoveries, peak_desperation]
    FallNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/FallFallOptions'}
      required: [name]
      additionalProperties: false
    FallOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, all_fell, none_fell, some_fell]
        fates:
          type: object
          additionalProperties: {$ref: '#/components/schemas/FallFate'}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/FallMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    FallPhase:
      type: string
      enum: [between_scenes, scene, setup]
    FallPlayCard:
      description: Answers a call with a favourable card. You get your way, and draw one.
      type: object
      properties:
        type:
          type: string
          enum: [play_card]
        approach: {description: 'How do you go about it?', $ref: '#/components/schemas/Suit'}
        card: {type: string, pattern: '^(A|[2-9]|10|J|Q|K)[CDHS]$'}
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you get your way?', type: string}
          - {type: 'null'}
      required: [type, approach, card]
      additionalProperties: false
    FallProposeCut:
      description: Asks to end the scene. It needs every other seat's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_cut]
      required: [type]
      additionalProperties: false
    FallProposeScene:
      description: Suggests the next scene. It needs every other seat's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_scene]
        pitch:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What is the scene about?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    FallRockBottomHit:
      description: A character's third court card came up.
      type: object
      properties:
        type:
          type: string
          enum: [RockBottomHit]
        seat: {type: integer}
      required: [type, seat]
    FallScenePitched:
      description: A seat suggested the next scene.
      type: object
      properties:
        type:
          type: string
          enum: [ScenePitched]
        seat: {type: integer}
        pitch:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, pitch]
    FallSealFate:
      description: Tells what becomes of your character at rock bottom.
      type: object
      properties:
        type:
          type: string
          enum: [seal_fate]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What becomes of them?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    FallSessionOpened:
      description: A host opened a table. `commitment` is the SHA-256 of the seed of all its chance.
      type: object
      properties:
        type:
          type: string
          enum: [SessionOpened]
        session: {type: string}
        game: {type: string}
        commitment: {type: string}
        name: {x-prose: true, type: string}
        title:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/FallFallOptions'}
      required: [type, session, game, commitment, name, title, entropy, options]
    FallSetWant:
      description: States or changes what your character wants from someone.
      type: object
      properties:
        type:
          type: string
          enum: [set_want]
        toward:
          description: From whom? A seat, or a non-player character’s name.
          anyOf:
          - {type: integer}
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        want: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you need from them, and not get?', type: string}
        replaces:
          anyOf:
          - {description: 'Which want does it replace?', type: integer}
          - {type: 'null'}
      required: [type, toward, want]
      additionalProperties: false
    FallShareVulnerability:
      description: Opens up to someone important to your character, so that another seat may grant recovery.
      type: object
      properties:
        type:
          type: string
          enum: [share_vulnerability]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you confide, and in whom?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    FallSharingsLapsed:
      description: The scene was cut with a recovery still ungranted.
      type: object
      properties:
        type:
          type: string
          enum: [SharingsLapsed]
      required: [type]
    FallState:
      description: A game of Fall. `choosing` is the seat that must keep one of its last two cards.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/FallFallOptions'}
        phase: {$ref: '#/components/schemas/FallPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        answers:
          type: array
          items: {$ref: '#/components/schemas/Answer'}
        characters:
          type: object
          additionalProperties: {$ref: '#/components/schemas/FallCharacter'}
        decks:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Deck'}
        ballots:
          type: array
          items: {$ref: '#/components/schemas/Ballot'}
        pitch:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        scene:
          anyOf:
          - {$ref: '#/components/schemas/Scene'}
          - {type: 'null'}
        scenes: {type: integer}
        called:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        choosing:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        sharings:
          type: array
          items: {type: integer}
        calls: {type: integer}
        calls_won: {type: integer}
        complications: {type: integer}
        recoveries: {type: integer}
      required: [seats, options, phase, names, turn, result, answers, characters, decks, ballots, pitch, scene, scenes, called, choosing, sharings, calls, calls_won, complications, recoveries]
    FallToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/FallSessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/DeckShuffled'}
          - {$ref: '#/components/schemas/CardDrawn'}
          - {$ref: '#/components/schemas/CardDiscarded'}
          - {$ref: '#/components/schemas/CardPlayed'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/SceneFramed'}
          - {$ref: '#/components/schemas/SceneCut'}
          - {$ref: '#/components/schemas/PromptAnswered'}
          - {$ref: '#/components/schemas/SecretRevealed'}
          - {$ref: '#/components/schemas/FallCharacterCreated'}
          - {$ref: '#/components/schemas/FallWantSet'}
          - {$ref: '#/components/schemas/FallCourtCardSwapped'}
          - {$ref: '#/components/schemas/FallScenePitched'}
          - {$ref: '#/components/schemas/FallCalled'}
          - {$ref: '#/components/schemas/FallCallWon'}
          - {$ref: '#/components/schemas/FallComplicationArose'}
          - {$ref: '#/components/schemas/FallCardKept'}
          - {$ref: '#/components/schemas/FallDesperationGained'}
          - {$ref: '#/components/schemas/FallRockBottomHit'}
          - {$ref: '#/components/schemas/FallFateSealed'}
          - {$ref: '#/components/schemas/FallVulnerabilityShared'}
          - {$ref: '#/components/schemas/FallDesperationRecovered'}
          - {$ref: '#/components/schemas/FallSharingsLapsed'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/FallSessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', DeckShuffled: '#/components/schemas/DeckShuffled', CardDrawn: '#/components/schemas/CardDrawn',
              CardDiscarded: '#/components/schemas/CardDiscarded', CardPlayed: '#/components/schemas/CardPlayed', PhaseStarted: '#/components/schemas/PhaseStarted', TurnPassed: '#/components/schemas/TurnPassed',
              GameEnded: '#/components/schemas/GameEnded', SceneFramed: '#/components/schemas/SceneFramed', SceneCut: '#/components/schemas/SceneCut', PromptAnswered: '#/components/schemas/PromptAnswered',
              SecretRevealed: '#/components/schemas/SecretRevealed', CharacterCreated: '#/components/schemas/FallCharacterCreated', WantSet: '#/components/schemas/FallWantSet', CourtCardSwapped: '#/components/schemas/FallCourtCardSwapped',
              ScenePitched: '#/components/schemas/FallScenePitched', Called: '#/components/schemas/FallCalled', CallWon: '#/components/schemas/FallCallWon', ComplicationArose: '#/components/schemas/FallComplicationArose',
              CardKept: '#/components/schemas/FallCardKept', DesperationGained: '#/components/schemas/FallDesperationGained', RockBottomHit: '#/components/schemas/FallRockBottomHit', FateSealed: '#/components/schemas/FallFateSealed',
              VulnerabilityShared: '#/components/schemas/FallVulnerabilityShared', DesperationRecovered: '#/components/schemas/FallDesperationRecovered', SharingsLapsed: '#/components/schemas/FallSharingsLapsed',
              Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    FallView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/FallState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/FallOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    FallVulnerabilityShared:
      description: A character opened up to someone who matters to them.
      type: object
      properties:
        type:
          type: string
          enum: [VulnerabilityShared]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    FallWant:
      description: What a character wants from another seat's character, or from a non-player character.
      type: object
      properties:
        toward:
          anyOf:
          - {type: integer}
          - {x-prose: true, type: string}
        text: {x-prose: true, type: string}
      required: [toward, text]
    FallWantSet:
      description: A character's want was stated, or took the place of the one at index `replaces`.
      type: object
      properties:
        type:
          type: string
          enum: [WantSet]
        seat: {type: integer}
        want: {$ref: '#/components/schemas/FallWant'}
        replaces:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        in_setup: {type: boolean}
      required: [type, seat, want, replaces, in_setup]
    FastForward:
      description: Asks the table to skip past what is happening. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [fast_forward]
      required: [type]
      additionalProperties: false
    FastForwardAsked:
      description: Someone asked to skip ahead.
      type: object
      properties:
        type:
          type: string
          enum: [FastForwardAsked]
      required: [type]
    GameAnalytics:
      description: One game's figures. `sessions` counts those that have ended, and `outcomes` sums to it.
      type: object
      properties:
        sessions: {type: integer}
        outcomes:
          type: object
          additionalProperties: {type: integer}
        opened: {type: integer}
        started: {type: integer}
        in_play: {type: integer}
        finished: {type: integer}
        abandoned: {type: integer}
        game: {type: string}
        shares:
          type: array
          items: {$ref: '#/components/schemas/OutcomeShare'}
        by_seats:
          type: object
          additionalProperties: {type: integer}
        by_players:
          type: object
          additionalProperties: {type: integer}
        gave_up_in:
          type: object
          additionalProperties: {type: integer}
        length:
          type: array
          items: {$ref: '#/components/schemas/Distribution'}
        measures:
          type: array
          items: {$ref: '#/components/schemas/Distribution'}
        dice:
          type: array
          items: {$ref: '#/components/schemas/DieFairness'}
        cards:
          anyOf:
          - {$ref: '#/components/schemas/Fairness'}
          - {type: 'null'}
        behind: {$ref: '#/components/schemas/Lag'}
      required: [sessions, outcomes, opened, started, in_play, finished, abandoned, game, shares, by_seats, by_players, gave_up_in, length, measures, dice, cards, behind]
    GameCounts:
      description: One game's sessions. `sessions` counts those that have ended, and `outcomes` sums to it.
      type: object
      properties:
        sessions: {type: integer}
        outcomes:
          type: object
          additionalProperties: {type: integer}
        opened: {type: integer}
        started: {type: integer}
        in_play: {type: integer}
        finished: {type: integer}
        abandoned: {type: integer}
        game: {type: string}
      required: [sessions, outcomes, opened, started, in_play, finished, abandoned, game]
    GameDetail:
      description: A game, with the JSON Schema of its options and the sentence for each of its results.
      type: object
      properties:
        slug: {type: string}
        title: {type: string}
        authors:
          type: array
          items: {type: string}
        source: {type: string}
        summary: {type: string}
        min_seats: {type: integer}
        max_seats: {type: integer}
        min_minutes: {type: integer}
        max_minutes: {type: integer}
        complexity:
          enum: [1, 2, 3, 4]
        genre:
          type: string
          enum: [animals, comedy, fantasy, horror, modern, science_fiction, sports]
        tone:
          type: array
          items: {type: string}
        format:
          type: string
          enum: [game_master, gmless, rotating]
        content_notes:
          type: array
          items: {type: string}
        game_master:
          anyOf:
          - {type: string}
          - {type: 'null'}
        rules_revision: {type: integer}
        how_to_play:
          type: array
          items: {type: string}
        rulings:
          type: array
          items: {type: string}
        options: {type: object}
        results:
          type: object
          additionalProperties: {type: string}
      required: [slug, title, authors, source, summary, min_seats, max_seats, min_minutes, max_minutes, complexity, genre, tone, format, content_notes, game_master, rules_revision, how_to_play, rulings,
        options, results]
    GameEnded:
      description: The game reached one of its endings.
      type: object
      properties:
        type:
          type: string
          enum: [GameEnded]
        result: {type: string}
        text: {type: string}
      required: [type, result, text]
    GameList:
      description: Every game that fits the filters, in one page.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/About'}
      required: [items]
    GameStarted:
      description: The host started the game, and the seats were fixed.
      type: object
      properties:
        type:
          type: string
          enum: [GameStarted]
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, entropy]
    HammerOfTheEarthAcceptRoll:
      description: Lets your 1s stand. Each loses the group an Hour, and gives you 1 Responsibility.
      type: object
      properties:
        type:
          type: string
          enum: [accept_roll]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Where does the time go, and what does it take out of you?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    HammerOfTheEarthAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/HammerOfTheEarthToldEvent'}
      required: [version, join_code, events]
    HammerOfTheEarthAttempt:
      description: An Outrider's roll against an obstacle, as it stands after any rerolls.
      type: object
      properties:
        seat: {type: integer}
        trait: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
        faces:
          type: array
          items: {type: integer}
        life_spent: {type: boolean}
      required: [seat, trait, faces, life_spent]
    HammerOfTheEarthBid:
      description: The Hours that a seat wants to rest, and the marks that it would clear.
      type: object
      properties:
        seat: {type: integer}
        hours:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null if you may not know it.
        marks:
          anyOf:
          - type: object
            propertyNames: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
            additionalProperties: {type: integer}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [seat, hours, marks]
    HammerOfTheEarthBidRest:
      description: Seals the Hours that you want to rest, and the marks that you will clear.
      type: object
      properties:
        type:
          type: string
          enum: [bid_rest]
        hours: {description: 'For how many Hours would you rest?', type: integer}
        marks:
          description: How many marks do you clear from each trait?
          type: object
          propertyNames: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
          additionalProperties: {type: integer}
      required: [type, hours]
      additionalProperties: false
    HammerOfTheEarthCause:
      type: string
      description: Why Responsibility was marked.
      enum: [delayed, drawn, overslept, volunteered]
    HammerOfTheEarthChooseOpportunity:
      description: Records which of the three opportunities the group will try.
      type: object
      properties:
        type:
          type: string
          enum: [choose_opportunity]
        opportunity: {description: 'Where has the group agreed to go?', $ref: '#/components/schemas/HammerOfTheEarthOpportunity'}
        reason:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What settled it?', type: string}
          - {type: 'null'}
      required: [type, opportunity]
      additionalProperties: false
    HammerOfTheEarthCommand:
      description: Any command in Hammer of the Earth.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/HammerOfTheEarthCreateOutrider'}
      - {$ref: '#/components/schemas/HammerOfTheEarthChooseOpportunity'}
      - {$ref: '#/components/schemas/HammerOfTheEarthVolunteer'}
      - {$ref: '#/components/schemas/HammerOfTheEarthRollResponsibility'}
      - {$ref: '#/components/schemas/HammerOfTheEarthPoseObstacle'}
      - {$ref: '#/components/schemas/HammerOfTheEarthFaceObstacle'}
      - {$ref: '#/components/schemas/HammerOfTheEarthAcceptRoll'}
      - {$ref: '#/components/schemas/HammerOfTheEarthReroll'}
      - {$ref: '#/components/schemas/HammerOfTheEarthProposeRest'}
      - {$ref: '#/components/schemas/HammerOfTheEarthBidRest'}
      - {$ref: '#/components/schemas/HammerOfTheEarthDeliverFuel'}
      - {$ref: '#/components/schemas/HammerOfTheEarthReflect'}
      - {$ref: '#/components/schemas/HammerOfTheEarthEndGame'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', create_outrider: '#/components/schemas/HammerOfTheEarthCreateOutrider', choose_opportunity: '#/components/schemas/HammerOfTheEarthChooseOpportunity',
          volunteer: '#/components/schemas/HammerOfTheEarthVolunteer', roll_responsibility: '#/components/schemas/HammerOfTheEarthRollResponsibility', pose_obstacle: '#/components/schemas/HammerOfTheEarthPoseObstacle',
          face_obstacle: '#/components/schemas/HammerOfTheEarthFaceObstacle', accept_roll: '#/components/schemas/HammerOfTheEarthAcceptRoll', reroll: '#/components/schemas/HammerOfTheEarthReroll', propose_rest: '#/components/schemas/HammerOfTheEarthProposeRest',
          bid_rest: '#/components/schemas/HammerOfTheEarthBidRest', deliver_fuel: '#/components/schemas/HammerOfTheEarthDeliverFuel', reflect: '#/components/schemas/HammerOfTheEarthReflect', end_game: '#/components/schemas/HammerOfTheEarthEndGame'}
    HammerOfTheEarthCreateOutrider:
      description: Makes your Outrider.
      type: object
      properties:
        type:
          type: string
          enum: [create_outrider]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What is your Outrider called?', type: string}
        faction: {description: 'Which faction raised you? It gives your fourth trait.', $ref: '#/components/schemas/HammerOfTheEarthFaction'}
        motive: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What makes you leave the safety of the train?', type: string}
        ties:
          description: What is each of the others to you?
          type: object
          additionalProperties: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, type: string}
      required: [type, name, faction, motive, ties]
      additionalProperties: false
    HammerOfTheEarthDeliverFuel:
      description: Declares that the Outriders are home with the fuel.
      type: object
      properties:
        type:
          type: string
          enum: [deliver_fuel]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How does the city greet them?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    HammerOfTheEarthEndGame:
      description: Closes the last scene.
      type: object
      properties:
        type:
          type: string
          enum: [end_game]
      required: [type]
      additionalProperties: false
    HammerOfTheEarthEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/HammerOfTheEarthToldEvent'}
      required: [next, items]
    HammerOfTheEarthExpeditionEnded:
      description: The fuel came home, or now never will. `hours` is below 0 if time ran out.
      type: object
      properties:
        type:
          type: string
          enum: [ExpeditionEnded]
        verdict: {$ref: '#/components/schemas/HammerOfTheEarthResult'}
        hours: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, verdict, hours, text]
    HammerOfTheEarthFaceObstacle:
      description: 'Rolls against the obstacle: one die, and another for each mark on the trait.'
      type: object
      properties:
        type:
          type: string
          enum: [face_obstacle]
        trait: {description: 'Which trait do you rely on?', $ref: '#/components/schemas/HammerOfTheEarthTrait'}
        approach:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you go about it?', type: string}
          - {type: 'null'}
      required: [type, trait]
      additionalProperties: false
    HammerOfTheEarthFaction:
      type: string
      enum: [hammerers, ruiners, stokers]
    HammerOfTheEarthFate:
      type: string
      enum: [died, died_accountable, lived, lived_accountable]
    HammerOfTheEarthHeldAccountable:
      description: Those with the most Responsibility were made to answer for the expedition.
      type: object
      properties:
        type:
          type: string
          enum: [HeldAccountable]
        seats:
          type: array
          items: {type: integer}
        responsibility: {type: integer}
      required: [type, seats, responsibility]
    HammerOfTheEarthLeg:
      description: An obstacle overcome. `rested` is the Hours of the rest that followed, if one did.
      type: object
      properties:
        obstacle: {x-prose: true, type: string}
        attempt: {$ref: '#/components/schemas/HammerOfTheEarthAttempt'}
        rested:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [obstacle, attempt, rested]
    HammerOfTheEarthLifeSpent:
      description: An Outrider paid their Life to reroll their 1s, which left the roll as `attempt`.
      type: object
      properties:
        type:
          type: string
          enum: [LifeSpent]
        seat: {type: integer}
        attempt: {$ref: '#/components/schemas/HammerOfTheEarthAttempt'}
      required: [type, seat, attempt]
    HammerOfTheEarthMeasures:
      description: The figures of one expedition. `hours_left` is below 0 if time ran out.
      type: object
      properties:
        obstacles: {type: integer}
        hours_lost_to_rolls: {type: integer}
        hours_lost_to_rest: {type: integer}
        hours_left: {type: integer}
        options_spent: {type: integer}
        lives_spent: {type: integer}
        largest_pool: {type: integer}
      required: [obstacles, hours_lost_to_rolls, hours_lost_to_rest, hours_left, options_spent, lives_spent, largest_pool]
    HammerOfTheEarthNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/Options'}
      required: [name]
      additionalProperties: false
    HammerOfTheEarthObstacle:
      description: Something in the way. With no `facing`, any living Outrider may take it on.
      type: object
      properties:
        text: {x-prose: true, type: string}
        facing:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [text, facing]
    HammerOfTheEarthObstacleFaced:
      description: An Outrider met the obstacle with a trait, and rolled one die more than its marks.
      type: object
      properties:
        type:
          type: string
          enum: [ObstacleFaced]
        seat: {type: integer}
        trait: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
        faces:
          type: array
          items: {type: integer}
        approach:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, trait, faces, approach]
    HammerOfTheEarthObstacleOvercome:
      description: The roll settled, and its trait gained a mark.
      type: object
      properties:
        type:
          type: string
          enum: [ObstacleOvercome]
        leg: {$ref: '#/components/schemas/HammerOfTheEarthLeg'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, leg, text]
    HammerOfTheEarthObstaclePosed:
      description: The Navigator put something in the way.
      type: object
      properties:
        type:
          type: string
          enum: [ObstaclePosed]
        obstacle: {$ref: '#/components/schemas/HammerOfTheEarthObstacle'}
      required: [type, obstacle]
    HammerOfTheEarthOpportunitiesDivined:
      description: The dice showed three places where fuel may be found.
      type: object
      properties:
        type:
          type: string
          enum: [OpportunitiesDivined]
        opportunities:
          type: array
          items: {$ref: '#/components/schemas/HammerOfTheEarthOpportunity'}
      required: [type, opportunities]
    HammerOfTheEarthOpportunity:
      type: string
      enum: [beast, cave, grove, mine, power_plant, rival_train, skyship, tree_settlement, wreck, wyrd_source]
    HammerOfTheEarthOpportunityChosen:
      description: The group settled on where to go.
      type: object
      properties:
        type:
          type: string
          enum: [OpportunityChosen]
        opportunity: {$ref: '#/components/schemas/HammerOfTheEarthOpportunity'}
        reason:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, opportunity, reason]
    HammerOfTheEarthOptionSpent:
      description: An Outrider paid an Option to reroll their 1s, which left the roll as `attempt`.
      type: object
      properties:
        type:
          type: string
          enum: [OptionSpent]
        seat: {type: integer}
        attempt: {$ref: '#/components/schemas/HammerOfTheEarthAttempt'}
        options_left: {type: integer}
      required: [type, seat, attempt, options_left]
    HammerOfTheEarthOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, fuel_delivered, out_of_time, outriders_lost]
        fates:
          type: object
          additionalProperties: {$ref: '#/components/schemas/HammerOfTheEarthFate'}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    HammerOfTheEarthOutrider:
      description: One seat's character. `ties` is by the other Outriders' seats.
      type: object
      properties:
        name: {x-prose: true, type: string}
        faction: {$ref: '#/components/schemas/HammerOfTheEarthFaction'}
        motive: {x-prose: true, type: string}
        ties:
          type: object
          additionalProperties: {x-prose: true, type: string}
        marks:
          type: object
          propertyNames: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
          additionalProperties: {type: integer}
        responsibility: {type: integer}
        options: {type: integer}
        alive: {type: boolean}
      required: [name, faction, motive, ties, marks, responsibility, options, alive]
    HammerOfTheEarthOutriderCreated:
      description: A seat made its Outrider.
      type: object
      properties:
        type:
          type: string
          enum: [OutriderCreated]
        seat: {type: integer}
        outrider: {$ref: '#/components/schemas/HammerOfTheEarthOutrider'}
      required: [type, seat, outrider]
    HammerOfTheEarthPhase:
      type: string
      enum: [outriders, planning, reckoning, resting, rolling]
    HammerOfTheEarthPoseObstacle:
      description: Puts something in the Outriders' way.
      type: object
      properties:
        type:
          type: string
          enum: [pose_obstacle]
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What threatens to slow them down?', type: string}
        facing:
          anyOf:
          - {description: 'Who must face it? Leave it open for anyone.', type: integer}
          - {type: 'null'}
      required: [type, text]
      additionalProperties: false
    HammerOfTheEarthPrice:
      type: string
      enum: [life, option]
    HammerOfTheEarthProposeRest:
      description: Asks for a rest, and votes for it. More than half of the living Outriders must agree.
      type: object
      properties:
        type:
          type: string
          enum: [propose_rest]
      required: [type]
      additionalProperties: false
    HammerOfTheEarthReflect:
      description: Has your say in the closing scene.
      type: object
      properties:
        type:
          type: string
          enum: [reflect]
        text: {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you make of the expedition, and of the city’s fate?', type: string}
      required: [type, text]
      additionalProperties: false
    HammerOfTheEarthReflected:
      description: A seat had its say in the closing scene.
      type: object
      properties:
        type:
          type: string
          enum: [Reflected]
        seat: {type: integer}
        text: {x-prose: true, type: string}
      required: [type, seat, text]
    HammerOfTheEarthReroll:
      description: Rerolls all your 1s, for an Option or, with none left, for your Life.
      type: object
      properties:
        type:
          type: string
          enum: [reroll]
        price: {description: 'What do you pay?', $ref: '#/components/schemas/HammerOfTheEarthPrice'}
      required: [type, price]
      additionalProperties: false
    HammerOfTheEarthResponsibilityMarked:
      description: An Outrider took on Responsibility, and now has `total`.
      type: object
      properties:
        type:
          type: string
          enum: [ResponsibilityMarked]
        seat: {type: integer}
        amount: {type: integer}
        total: {type: integer}
        cause: {$ref: '#/components/schemas/HammerOfTheEarthCause'}
      required: [type, seat, amount, total, cause]
    HammerOfTheEarthRestBid:
      description: An Outrider sealed a bid.
      type: object
      properties:
        type:
          type: string
          enum: [RestBid]
        seat: {type: integer}
        hours:
          anyOf:
          - {type: integer}
          - {type: 'null'}
          description: Null if you may not know it.
        marks:
          anyOf:
          - type: object
            propertyNames: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
            additionalProperties: {type: integer}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [type, seat, hours, marks]
    HammerOfTheEarthRestTaken:
      description: The bids were shown, and the group rested for the highest. Both maps are by seat.
      type: object
      properties:
        type:
          type: string
          enum: [RestTaken]
        bids:
          type: object
          additionalProperties: {type: integer}
        cleared:
          type: object
          additionalProperties:
            type: object
            propertyNames: {$ref: '#/components/schemas/HammerOfTheEarthTrait'}
            additionalProperties: {type: integer}
      required: [type, bids, cleared]
    HammerOfTheEarthResult:
      type: string
      enum: [fuel_delivered, out_of_time, outriders_lost]
    HammerOfTheEarthRollResponsibility:
      description: Gives 3 Responsibility to an Outrider picked by lot, which starts the journey.
      type: object
      properties:
        type:
          type: string
          enum: [roll_responsibility]
      required: [type]
      additionalProperties: false
    HammerOfTheEarthState:
      description: A game of Hammer of the Earth. `verdict` is how the expedition ended, once it has.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/Options'}
        phase: {$ref: '#/components/schemas/HammerOfTheEarthPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        clocks:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Clock'}
        ballots:
          type: array
          items: {$ref: '#/components/schemas/Ballot'}
        outriders:
          type: object
          additionalProperties: {$ref: '#/components/schemas/HammerOfTheEarthOutrider'}
        divined:
          type: array
          items: {$ref: '#/components/schemas/HammerOfTheEarthOpportunity'}
        chosen:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthOpportunity'}
          - {type: 'null'}
        obstacle:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthObstacle'}
          - {type: 'null'}
        attempt:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthAttempt'}
          - {type: 'null'}
        legs:
          type: array
          items: {$ref: '#/components/schemas/HammerOfTheEarthLeg'}
        bids:
          type: object
          additionalProperties: {$ref: '#/components/schemas/HammerOfTheEarthBid'}
        verdict:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthResult'}
          - {type: 'null'}
        accountable:
          type: array
          items: {type: integer}
        reflected:
          type: array
          items: {type: integer}
      required: [seats, options, phase, names, turn, result, clocks, ballots, outriders, divined, chosen, obstacle, attempt, legs, bids, verdict, accountable, reflected]
    HammerOfTheEarthToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/SessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/ClockStarted'}
          - {$ref: '#/components/schemas/ClockTicked'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/HammerOfTheEarthOutriderCreated'}
          - {$ref: '#/components/schemas/HammerOfTheEarthOpportunitiesDivined'}
          - {$ref: '#/components/schemas/HammerOfTheEarthOpportunityChosen'}
          - {$ref: '#/components/schemas/HammerOfTheEarthResponsibilityMarked'}
          - {$ref: '#/components/schemas/HammerOfTheEarthObstaclePosed'}
          - {$ref: '#/components/schemas/HammerOfTheEarthObstacleFaced'}
          - {$ref: '#/components/schemas/HammerOfTheEarthOptionSpent'}
          - {$ref: '#/components/schemas/HammerOfTheEarthLifeSpent'}
          - {$ref: '#/components/schemas/HammerOfTheEarthObstacleOvercome'}
          - {$ref: '#/components/schemas/HammerOfTheEarthRestBid'}
          - {$ref: '#/components/schemas/HammerOfTheEarthRestTaken'}
          - {$ref: '#/components/schemas/HammerOfTheEarthExpeditionEnded'}
          - {$ref: '#/components/schemas/HammerOfTheEarthHeldAccountable'}
          - {$ref: '#/components/schemas/HammerOfTheEarthReflected'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/SessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', ClockStarted: '#/components/schemas/ClockStarted', ClockTicked: '#/components/schemas/ClockTicked',
              DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted', TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded',
              OutriderCreated: '#/components/schemas/HammerOfTheEarthOutriderCreated', OpportunitiesDivined: '#/components/schemas/HammerOfTheEarthOpportunitiesDivined', OpportunityChosen: '#/components/schemas/HammerOfTheEarthOpportunityChosen',
              ResponsibilityMarked: '#/components/schemas/HammerOfTheEarthResponsibilityMarked', ObstaclePosed: '#/components/schemas/HammerOfTheEarthObstaclePosed', ObstacleFaced: '#/components/schemas/HammerOfTheEarthObstacleFaced',
              OptionSpent: '#/components/schemas/HammerOfTheEarthOptionSpent', LifeSpent: '#/components/schemas/HammerOfTheEarthLifeSpent', ObstacleOvercome: '#/components/schemas/HammerOfTheEarthObstacleOvercome',
              RestBid: '#/components/schemas/HammerOfTheEarthRestBid', RestTaken: '#/components/schemas/HammerOfTheEarthRestTaken', ExpeditionEnded: '#/components/schemas/HammerOfTheEarthExpeditionEnded',
              HeldAccountable: '#/components/schemas/HammerOfTheEarthHeldAccountable', Reflected: '#/components/schemas/HammerOfTheEarthReflected', Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    HammerOfTheEarthTrait:
      type: string
      enum: [body, materia, mind, naturia, potentia, spirit]
    HammerOfTheEarthView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/HammerOfTheEarthOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    HammerOfTheEarthVolunteer:
      description: Takes 3 Responsibility for the plan, which starts the journey.
      type: object
      properties:
        type:
          type: string
          enum: [volunteer]
      required: [type]
      additionalProperties: false
    Health:
      description: '`degraded` means that Redis is down: play goes on, and other nodes hear of it later.'
      type: object
      properties:
        status:
          type: string
          enum: [degraded, ok]
      required: [status]
    Held:
      description: A card in a seat's hand, or face up before it. With no seat, it is the table's.
      type: object
      properties:
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        card:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        face_up: {type: boolean}
      required: [seat, card, face_up]
    Hidden:
      description: Something happened that is not yours to know.
      type: object
      properties:
        type:
          type: string
          enum: [Hidden]
      required: [type]
    HostChanged:
      description: Another seat became the host.
      type: object
      properties:
        type:
          type: string
          enum: [HostChanged]
        seat: {type: integer}
      required: [type, seat]
    ItWantsSoulsAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/ItWantsSoulsToldEvent'}
      required: [version, join_code, events]
    ItWantsSoulsAim:
      type: string
      description: What a building scene is about.
      enum: [acting_normal, religious_help, scientific_help]
    ItWantsSoulsAllegiance:
      description: The side that a seat was dealt.
      type: object
      properties:
        seat: {type: integer}
        is_outsider:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [seat, is_outsider]
    ItWantsSoulsBuild:
      description: A scene that builds the Family up, and puts a scene card on the table.
      type: object
      properties:
        kind:
          type: string
          enum: [build]
        aim: {description: 'What does the Family try?', $ref: '#/components/schemas/ItWantsSoulsAim'}
        statement: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'For the scene card: what did we do, in one sentence?', type: string}
      required: [kind, aim, statement]
      additionalProperties: false
    ItWantsSoulsCharacter:
      description: A member of the Family, or the Outsider's cover.
      type: object
      properties:
        name: {x-prose: true, type: string}
        role: {x-prose: true, type: string}
        age: {type: integer}
        strengths:
          type: array
          items: {x-prose: true, type: string}
        weakness: {x-prose: true, type: string}
        fear: {x-prose: true, type: string}
      required: [name, role, age, strengths, weakness, fear]
    ItWantsSoulsCharacterCreated:
      description: A seat made a member of the Family, or what passes for one.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterCreated]
        seat: {type: integer}
        character: {$ref: '#/components/schemas/ItWantsSoulsCharacter'}
      required: [type, seat, character]
    ItWantsSoulsCommand:
      description: Any command in It Wants Souls.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/ItWantsSoulsCreateCharacter'}
      - {$ref: '#/components/schemas/ItWantsSoulsDescribeHouse'}
      - {$ref: '#/components/schemas/ItWantsSoulsShowFamily'}
      - {$ref: '#/components/schemas/ItWantsSoulsFrameScene'}
      - {$ref: '#/components/schemas/ItWantsSoulsMakeTerror'}
      - {$ref: '#/components/schemas/ItWantsSoulsDescribeTerror'}
      - {$ref: '#/components/schemas/ItWantsSoulsResistTerror'}
      - {$ref: '#/components/schemas/ItWantsSoulsConfront'}
      - {$ref: '#/components/schemas/ItWantsSoulsTellEnding'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', create_character: '#/components/schemas/ItWantsSoulsCreateCharacter', describe_house: '#/components/schemas/ItWantsSoulsDescribeHouse', show_family: '#/components/schemas/ItWantsSoulsShowFamily',
          frame_scene: '#/components/schemas/ItWantsSoulsFrameScene', make_terror: '#/components/schemas/ItWantsSoulsMakeTerror', describe_terror: '#/components/schemas/ItWantsSoulsDescribeTerror', resist_terror: '#/components/schemas/ItWantsSoulsResistTerror',
          confront: '#/components/schemas/ItWantsSoulsConfront', tell_ending: '#/components/schemas/ItWantsSoulsTellEnding'}
    ItWantsSoulsConfront:
      description: Leads the Family against the Outsider, and rolls both pools.
      type: object
      properties:
        type:
          type: string
          enum: [confront]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Where and how does the Family face it?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    ItWantsSoulsConfrontationSettled:
      description: Both pools were rolled and added up.
      type: object
      properties:
        type:
          type: string
          enum: [ConfrontationSettled]
        showdown: {$ref: '#/components/schemas/ItWantsSoulsShowdown'}
      required: [type, showdown]
    ItWantsSoulsContest:
      description: One roll against a Terror. `strength` is the one that was called on, if any.
      type: object
      properties:
        terror_faces:
          type: array
          items: {type: integer}
        adds_faces: {type: boolean}
        face: {type: integer}
        strength:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [terror_faces, adds_faces, face, strength]
    ItWantsSoulsCreateCharacter:
      description: Makes your member of the Family. The Outsider makes one too, as cover.
      type: object
      properties:
        type:
          type: string
          enum: [create_character]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What are you called?', type: string}
        role: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What is your place in the Family?', type: string}
        age: {description: 'How old are you?', type: integer, minimum: 0, maximum: 120}
        strengths:
          description: You at your best, in two words
          type: array
          items: {minLength: 1, maxLength: 40, pattern: '^ *[^ \t\r\n\u0000]+( +[^ \t\r\n\u0000]+){0,0} *$', x-prose: true, type: string}
          maxItems: 2
          minItems: 2
        weakness: {minLength: 1, maxLength: 40, pattern: '^ *[^ \t\r\n\u0000]+( +[^ \t\r\n\u0000]+){0,0} *$', x-prose: true, description: 'You at your worst, in one word', type: string}
        fear: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What frightens you above all?', type: string}
      required: [type, name, role, age, strengths, weakness, fear]
      additionalProperties: false
    ItWantsSoulsDescribeHouse:
      description: Records what the new home is like.
      type: object
      properties:
        type:
          type: string
          enum: [describe_house]
        text: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What sort of house have you moved into?', type: string}
      required: [type, text]
      additionalProperties: false
    ItWantsSoulsDescribeTerror:
      description: Describes the Terror whose kind you have just rolled.
      type: object
      properties:
        type:
          type: string
          enum: [describe_terror]
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How does the scene turn?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    ItWantsSoulsDiscover:
      description: A scene that searches the house for one of the Outsider's cards.
      type: object
      properties:
        kind:
          type: string
          enum: [discover]
        place: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Where do you look?', type: string}
        seeks: {description: 'What do you hope to learn?', $ref: '#/components/schemas/ItWantsSoulsQuestion'}
      required: [kind, place, seeks]
      additionalProperties: false
    ItWantsSoulsEndingTold:
      description: The winning side told the ending. `victim` is null if the Family got away.
      type: object
      properties:
        type:
          type: string
          enum: [EndingTold]
        seat: {type: integer}
        victim:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, victim, text]
    ItWantsSoulsEpisode:
      description: One Family seat's scene. `stood` is null until its Terror is settled.
      type: object
      properties:
        seat: {type: integer}
        gap: {$ref: '#/components/schemas/ItWantsSoulsGap'}
        plan:
          oneOf:
          - {$ref: '#/components/schemas/ItWantsSoulsBuild'}
          - {$ref: '#/components/schemas/ItWantsSoulsDiscover'}
          discriminator:
            propertyName: kind
            mapping: {build: '#/components/schemas/ItWantsSoulsBuild', discover: '#/components/schemas/ItWantsSoulsDiscover'}
        stood:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
      required: [seat, gap, plan, stood]
    ItWantsSoulsEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/ItWantsSoulsToldEvent'}
      required: [next, items]
    ItWantsSoulsFamilyTerrorized:
      description: A Terror got the better of the one who faced it.
      type: object
      properties:
        type:
          type: string
          enum: [FamilyTerrorized]
        seat: {type: integer}
        contest: {$ref: '#/components/schemas/ItWantsSoulsContest'}
      required: [type, seat, contest]
    ItWantsSoulsFate:
      type: string
      enum: [bereaved, claimed, escaped, sated, thwarted]
    ItWantsSoulsFrameScene:
      description: Opens your scene, to build the Family up or to discover one of the Outsider's cards.
      type: object
      properties:
        type:
          type: string
          enum: [frame_scene]
        plan:
          description: What is the scene for?
          oneOf:
          - {$ref: '#/components/schemas/ItWantsSoulsBuild'}
          - {$ref: '#/components/schemas/ItWantsSoulsDiscover'}
          discriminator:
            propertyName: kind
            mapping: {build: '#/components/schemas/ItWantsSoulsBuild', discover: '#/components/schemas/ItWantsSoulsDiscover'}
      required: [type, plan]
      additionalProperties: false
    ItWantsSoulsGap:
      type: string
      description: The time between two scenes. Each takes two faces of the die.
      enum: [days, months, weeks]
    ItWantsSoulsHaunting:
      description: What the Outsider writes on its four cards.
      type: object
      properties:
        trapped_for: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'For how long have you been shut in this house?', type: string}
        bound_to: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Which room or object holds you fastest?', type: string}
        purpose: {description: 'What would you do with a soul?', $ref: '#/components/schemas/ItWantsSoulsPurpose'}
        wanted: {description: 'Which of them do you hunger for?', type: integer}
      required: [trapped_for, bound_to, purpose, wanted]
      additionalProperties: false
    ItWantsSoulsHouseDescribed:
      description: The new home was put on its card.
      type: object
      properties:
        type:
          type: string
          enum: [HouseDescribed]
        text: {x-prose: true, type: string}
      required: [type, text]
    ItWantsSoulsMakeTerror:
      description: Breaks into the scene as the Outsider. The first Terror unmasks you, and lays your cards.
      type: object
      properties:
        type:
          type: string
          enum: [make_terror]
        kind:
          description: What kind of Terror is it?
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsTerrorKind'}
          - {$ref: '#/components/schemas/Own'}
          - {type: 'null'}
        target:
          anyOf:
          - {description: 'Whom does it come for? Left out, anyone may answer.', type: integer}
          - {type: 'null'}
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How does the scene turn?', type: string}
          - {type: 'null'}
        cards:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsHaunting'}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    ItWantsSoulsMeasures:
      description: The figures of one haunting. `stands` and `exploits` include the first night's Terror.
      type: object
      properties:
        build_scenes: {type: integer}
        discover_scenes: {type: integer}
        stands: {type: integer}
        exploits: {type: integer}
        cards_turned_up: {type: integer}
        family_dice: {type: integer}
        outsider_dice: {type: integer}
        family_sum: {type: integer}
        outsider_sum: {type: integer}
        victim:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [build_scenes, discover_scenes, stands, exploits, cards_turned_up, family_dice, outsider_dice, family_sum, outsider_sum, victim]
    ItWantsSoulsNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/ItWantsSoulsSoulsOptions'}
      required: [name]
      additionalProperties: false
    ItWantsSoulsOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, family_escaped, soul_claimed]
        fates:
          type: object
          additionalProperties: {$ref: '#/components/schemas/ItWantsSoulsFate'}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    ItWantsSoulsOutsiderCard:
      description: One of the Outsider's four answers.
      type: object
      properties:
        seat: {type: integer}
        answer:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        face_up: {type: boolean}
      required: [seat, answer, face_up]
    ItWantsSoulsOutsiderConfronted:
      description: The Family turned on the Outsider.
      type: object
      properties:
        type:
          type: string
          enum: [OutsiderConfronted]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    ItWantsSoulsOutsiderRevealed:
      description: The Outsider dropped its cover, and laid its four cards face down.
      type: object
      properties:
        type:
          type: string
          enum: [OutsiderRevealed]
        seat: {type: integer}
        cover: {x-prose: true, type: string}
        haunting:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsHaunting'}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [type, seat, cover, haunting]
    ItWantsSoulsPhase:
      type: string
      enum: [arrival, characters, confrontation, ending, living]
    ItWantsSoulsPool:
      description: One side's dice for the confrontation, by where they come from.
      type: object
      properties:
        base: {type: integer}
        scene_cards: {type: integer}
        outsider_cards: {type: integer}
      required: [base, scene_cards, outsider_cards]
    ItWantsSoulsPurpose:
      type: string
      description: What the Outsider would do with a soul.
      enum: [inhabit, torment]
    ItWantsSoulsQuestion:
      type: string
      description: The Outsider's four cards.
      enum: [bound_to, purpose, trapped_for, wanted]
    ItWantsSoulsResistTerror:
      description: Faces the Terror, and rolls against it. That ends the scene.
      type: object
      properties:
        type:
          type: string
          enum: [resist_terror]
        strength:
          anyOf:
          - {description: 'Does one of your strengths help? It adds 1.', type: integer}
          - {type: 'null'}
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you do?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    ItWantsSoulsRoleDealt:
      description: A seat learned its side. Every seat gets one of these, and others see them all alike.
      type: object
      properties:
        type:
          type: string
          enum: [RoleDealt]
        seat: {type: integer}
        is_outsider:
          anyOf:
          - {type: boolean}
          - {type: 'null'}
          description: Null if you may not know it.
      required: [type, seat, is_outsider]
    ItWantsSoulsRollTied:
      description: The two sides came out level, and roll again.
      type: object
      properties:
        type:
          type: string
          enum: [RollTied]
        total: {type: integer}
      required: [type, total]
    ItWantsSoulsSceneCardCrossed:
      description: A building scene was lost, so its card counts for the Outsider.
      type: object
      properties:
        type:
          type: string
          enum: [SceneCardCrossed]
        seat: {type: integer}
        statement: {x-prose: true, type: string}
      required: [type, seat, statement]
    ItWantsSoulsSceneOpened:
      description: A Family seat began its scene.
      type: object
      properties:
        type:
          type: string
          enum: [SceneOpened]
        episode: {$ref: '#/components/schemas/ItWantsSoulsEpisode'}
      required: [type, episode]
    ItWantsSoulsSessionOpened:
      description: A host opened a table. `commitment` is the SHA-256 of the seed of all its chance.
      type: object
      properties:
        type:
          type: string
          enum: [SessionOpened]
        session: {type: string}
        game: {type: string}
        commitment: {type: string}
        name: {x-prose: true, type: string}
        title:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/ItWantsSoulsSoulsOptions'}
      required: [type, session, game, commitment, name, title, entropy, options]
    ItWantsSoulsShowFamily:
      description: Shows your routine, affections or troubles on the first night.
      type: object
      properties:
        type:
          type: string
          enum: [show_family]
        routine:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What are you doing on an ordinary evening?', type: string}
          - {type: 'null'}
        affection:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you love in the others?', type: string}
          - {type: 'null'}
        trouble:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What trouble did the Family bring with it?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    ItWantsSoulsShowdown:
      description: The confrontation's pools, and the sums that settled it.
      type: object
      properties:
        family: {$ref: '#/components/schemas/ItWantsSoulsPool'}
        outsider: {$ref: '#/components/schemas/ItWantsSoulsPool'}
        family_sum: {type: integer}
        outsider_sum: {type: integer}
      required: [family, outsider, family_sum, outsider_sum]
    ItWantsSoulsSoulsOptions:
      description: How hard the Outsider hits.
      type: object
      properties:
        time_scale: {description: Multiplies the length of every timer., type: number, minimum: 0.001, maximum: 10000, default: 1}
        exploit_dice:
          type: string
          description: How the two dice are read when a Terror preys on a fear or weakness.
          enum: [highest, sum]
          default: sum
      required: []
      additionalProperties: false
    ItWantsSoulsStandMade:
      description: The Family held against a Terror. On the first night there is no `contest`.
      type: object
      properties:
        type:
          type: string
          enum: [StandMade]
        seat: {type: integer}
        contest:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsContest'}
          - {type: 'null'}
        turns_up:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsQuestion'}
          - {type: 'null'}
      required: [type, seat, contest, turns_up]
    ItWantsSoulsState:
      description: A game of It Wants Souls. `outsider` is null until that seat unmasks itself.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/ItWantsSoulsSoulsOptions'}
        phase: {$ref: '#/components/schemas/ItWantsSoulsPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        allegiances:
          type: object
          additionalProperties: {$ref: '#/components/schemas/ItWantsSoulsAllegiance'}
        characters:
          type: object
          additionalProperties: {$ref: '#/components/schemas/ItWantsSoulsCharacter'}
        house:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        answers:
          type: array
          items: {$ref: '#/components/schemas/Answer'}
        outsider:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        cards:
          type: object
          propertyNames: {$ref: '#/components/schemas/ItWantsSoulsQuestion'}
          additionalProperties: {$ref: '#/components/schemas/ItWantsSoulsOutsiderCard'}
        wanted:
          anyOf:
          - anyOf:
            - {type: integer}
            - {type: 'null'}
          - {type: 'null'}
          description: Null if you may not know it.
        gap:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsGap'}
          - {type: 'null'}
        episodes:
          type: array
          items: {$ref: '#/components/schemas/ItWantsSoulsEpisode'}
        terror:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsTerror'}
          - {type: 'null'}
        stands: {type: integer}
        exploits: {type: integer}
        showdown:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsShowdown'}
          - {type: 'null'}
        victim:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [seats, options, phase, names, turn, result, allegiances, characters, house, answers, outsider, cards, wanted, gap, episodes, terror, stands, exploits, showdown, victim]
    ItWantsSoulsTellEnding:
      description: Tells the ending for the side that won, and shows any cards still face down.
      type: object
      properties:
        type:
          type: string
          enum: [tell_ending]
        escape:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you get out, or drive it out?', type: string}
          - {type: 'null'}
        claim:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How do you take your soul?', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    ItWantsSoulsTerror:
      description: 'A Terror that awaits an answer: from `target`, or from any of the Family.'
      type: object
      properties:
        kind:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsTerrorKind'}
          - {$ref: '#/components/schemas/Own'}
        target:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        is_described: {type: boolean}
      required: [kind, target, is_described]
    ItWantsSoulsTerrorDescribed:
      description: The Outsider gave shape to the kind of Terror that it rolled.
      type: object
      properties:
        type:
          type: string
          enum: [TerrorDescribed]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    ItWantsSoulsTerrorKind:
      type: string
      description: The six kinds of Terror, by die face.
      enum: [crescendo, exploit, house, possession, spirits, true_nature]
    ItWantsSoulsTerrorMade:
      description: The Outsider broke into the scene.
      type: object
      properties:
        type:
          type: string
          enum: [TerrorMade]
        seat: {type: integer}
        terror: {$ref: '#/components/schemas/ItWantsSoulsTerror'}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, terror, text]
    ItWantsSoulsTerrorResisted:
      description: A member of the Family faced the Terror.
      type: object
      properties:
        type:
          type: string
          enum: [TerrorResisted]
        seat: {type: integer}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, text]
    ItWantsSoulsTimePassed:
      description: The time before a seat's scene was rolled.
      type: object
      properties:
        type:
          type: string
          enum: [TimePassed]
        seat: {type: integer}
        gap: {$ref: '#/components/schemas/ItWantsSoulsGap'}
      required: [type, seat, gap]
    ItWantsSoulsToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/ItWantsSoulsSessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/PromptAnswered'}
          - {$ref: '#/components/schemas/SecretRevealed'}
          - {$ref: '#/components/schemas/ItWantsSoulsRoleDealt'}
          - {$ref: '#/components/schemas/ItWantsSoulsCharacterCreated'}
          - {$ref: '#/components/schemas/ItWantsSoulsHouseDescribed'}
          - {$ref: '#/components/schemas/ItWantsSoulsOutsiderRevealed'}
          - {$ref: '#/components/schemas/ItWantsSoulsTimePassed'}
          - {$ref: '#/components/schemas/ItWantsSoulsSceneOpened'}
          - {$ref: '#/components/schemas/ItWantsSoulsTerrorMade'}
          - {$ref: '#/components/schemas/ItWantsSoulsTerrorDescribed'}
          - {$ref: '#/components/schemas/ItWantsSoulsTerrorResisted'}
          - {$ref: '#/components/schemas/ItWantsSoulsRollTied'}
          - {$ref: '#/components/schemas/ItWantsSoulsStandMade'}
          - {$ref: '#/components/schemas/ItWantsSoulsFamilyTerrorized'}
          - {$ref: '#/components/schemas/ItWantsSoulsSceneCardCrossed'}
          - {$ref: '#/components/schemas/ItWantsSoulsOutsiderConfronted'}
          - {$ref: '#/components/schemas/ItWantsSoulsConfrontationSettled'}
          - {$ref: '#/components/schemas/ItWantsSoulsEndingTold'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/ItWantsSoulsSessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted',
              TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded', PromptAnswered: '#/components/schemas/PromptAnswered', SecretRevealed: '#/components/schemas/SecretRevealed',
              RoleDealt: '#/components/schemas/ItWantsSoulsRoleDealt', CharacterCreated: '#/components/schemas/ItWantsSoulsCharacterCreated', HouseDescribed: '#/components/schemas/ItWantsSoulsHouseDescribed',
              OutsiderRevealed: '#/components/schemas/ItWantsSoulsOutsiderRevealed', TimePassed: '#/components/schemas/ItWantsSoulsTimePassed', SceneOpened: '#/components/schemas/ItWantsSoulsSceneOpened',
              TerrorMade: '#/components/schemas/ItWantsSoulsTerrorMade', TerrorDescribed: '#/components/schemas/ItWantsSoulsTerrorDescribed', TerrorResisted: '#/components/schemas/ItWantsSoulsTerrorResisted',
              RollTied: '#/components/schemas/ItWantsSoulsRollTied', StandMade: '#/components/schemas/ItWantsSoulsStandMade', FamilyTerrorized: '#/components/schemas/ItWantsSoulsFamilyTerrorized', SceneCardCrossed: '#/components/schemas/ItWantsSoulsSceneCardCrossed',
              OutsiderConfronted: '#/components/schemas/ItWantsSoulsOutsiderConfronted', ConfrontationSettled: '#/components/schemas/ItWantsSoulsConfrontationSettled', EndingTold: '#/components/schemas/ItWantsSoulsEndingTold',
              Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    ItWantsSoulsView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/ItWantsSoulsOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    Item:
      description: 'One entry of a list: plain, the current one, or crossed off.'
      type: object
      properties:
        text: {type: string}
        mark:
          type: string
          enum: [current, done, none]
      required: [text, mark]
    JoinRequest:
      description: A join code takes a seat, and a watch code only follows the game.
      type: object
      properties:
        code: {type: string, maxLength: 64, minLength: 1}
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
      required: [code, name]
      additionalProperties: false
    Joined:
      description: 'A place at a table. `seat` is null for a watcher. Keep `token`: it is not shown again.'
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        url: {type: string}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        token: {type: string}
      required: [id, game, url, seat, token]
    Kind:
      type: string
      description: '`game` moves the game on, `extra` is never needed for that, `table` is safety and hosting.'
      enum: [extra, game, table]
    Lag:
      description: How many events of the log are not counted yet, and the age of the oldest of them.
      type: object
      properties:
        events: {type: integer}
        seconds: {type: number}
      required: [events, seconds]
    Leave:
      description: Gives up your place. In the lobby the seat goes too; later it stays, and you may return.
      type: object
      properties:
        type:
          type: string
          enum: [leave]
      required: [type]
      additionalProperties: false
    LightShown:
      description: Someone showed a traffic light.
      type: object
      properties:
        type:
          type: string
          enum: [LightShown]
        colour: {$ref: '#/components/schemas/Colour'}
      required: [type, colour]
    LineAdded:
      description: Someone named a topic that must not come up.
      type: object
      properties:
        type:
          type: string
          enum: [LineAdded]
        topic: {x-prose: true, type: string}
      required: [type, topic]
    Link:
      description: A tie between two nodes.
      type: object
      properties:
        source: {type: string}
        target: {type: string}
        label: {type: string}
        tone:
          type: string
          enum: [negative, neutral, positive]
      required: [source, target, label, tone]
    ListWidget:
      description: Entries in order.
      type: object
      properties:
        type:
          type: string
          enum: [list]
        title: {type: string}
        items:
          type: array
          items: {$ref: '#/components/schemas/Item'}
      required: [type, title, items]
    Narrate:
      description: Adds to the story, with no effect on the rules.
      type: object
      properties:
        type:
          type: string
          enum: [narrate]
        text: {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What happens, or what do you say?', type: string}
      required: [type, text]
      additionalProperties: false
    Narrated:
      description: A seat added to the story.
      type: object
      properties:
        type:
          type: string
          enum: [Narrated]
        seat: {type: integer}
        text: {x-prose: true, type: string}
      required: [type, seat, text]
    Node:
      description: A person or thing in a web.
      type: object
      properties:
        id: {type: string}
        label: {type: string}
      required: [id, label]
    Option:
      description: One thing that can be voted for.
      type: object
      properties:
        choice:
          anyOf:
          - {type: integer}
          - {type: string}
        label: {type: string}
      required: [choice, label]
    Options:
      description: Chosen when the session is created. Every option has a default.
      type: object
      properties:
        time_scale: {description: Multiplies the length of every timer., type: number, minimum: 0.001, maximum: 10000, default: 1}
      required: []
      additionalProperties: false
    OrderSeats:
      description: Renumbers the seats. A game master, or a game's first player, is whoever comes first.
      type: object
      properties:
        type:
          type: string
          enum: [order_seats]
        order:
          description: Every seat, in the new order
          type: array
          items: {type: integer}
      required: [type, order]
      additionalProperties: false
    Outcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        result: {type: string}
        text: {type: string}
        fates:
          type: object
          additionalProperties: {type: string}
        measures: {}
      required: [result, text, fates, measures]
    OutcomeShare:
      description: A result's share of the ended sessions, with its 95% Wilson interval. Null if none ended.
      type: object
      properties:
        result: {type: string}
        count: {type: integer}
        share:
          anyOf:
          - {type: number}
          - {type: 'null'}
        low: {type: number}
        high: {type: number}
      required: [result, count, share, low, high]
    Own:
      description: An entry that is not on the list.
      type: object
      properties:
        own: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, type: string}
      required: [own]
      additionalProperties: false
    PassHost:
      description: Makes another player the host.
      type: object
      properties:
        type:
          type: string
          enum: [pass_host]
        seat: {description: 'To whom?', type: integer}
      required: [type, seat]
      additionalProperties: false
    Pause:
      description: Stops play and its timers. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [pause]
      required: [type]
      additionalProperties: false
    Paused:
      description: Play and its timers stopped at `since`, in milliseconds since 1970.
      type: object
      properties:
        type:
          type: string
          enum: [Paused]
        since: {type: integer}
      required: [type, since]
    PhaseStarted:
      description: The game moved to another phase. With a `title`, that opens a chapter of the recap.
      type: object
      properties:
        type:
          type: string
          enum: [PhaseStarted]
        phase: {type: string}
        label: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, phase, label, title]
    Problem:
      description: Why a request was refused. `code` is stable, and `detail` is for a player to read.
      type: object
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {type: string}
        detail: {type: string}
      required: [type, title, status, code, detail]
    PromptAnswered:
      description: A seat answered a prompt.
      type: object
      properties:
        type:
          type: string
          enum: [PromptAnswered]
        answer: {$ref: '#/components/schemas/Answer'}
        place: {$ref: '#/components/schemas/Beat'}
      required: [type, answer, place]
    PromptWidget:
      description: What is going on, or what is being asked.
      type: object
      properties:
        type:
          type: string
          enum: [prompt]
        title: {type: string}
        text: {type: string}
      required: [type, title, text]
    ProposeEnding:
      description: Asks the other seats to end the game here. It needs every one's yes.
      type: object
      properties:
        type:
          type: string
          enum: [propose_ending]
      required: [type]
      additionalProperties: false
    Publish:
      description: Asks for a link by which anyone can read the recap and replay. Every seat must agree.
      type: object
      properties:
        type:
          type: string
          enum: [publish]
      required: [type]
      additionalProperties: false
    Published:
      description: A public link was made. `link` is this event's version.
      type: object
      properties:
        type:
          type: string
          enum: [Published]
        link: {type: integer}
      required: [type, link]
    Rating:
      type: string
      enum: [G, PG, PG-13, R]
    RatingSet:
      description: A seat set the table's content rating.
      type: object
      properties:
        type:
          type: string
          enum: [RatingSet]
        seat: {type: integer}
        rating: {$ref: '#/components/schemas/Rating'}
      required: [type, seat, rating]
    Recap:
      description: A session's story as the caller may know it, whole or so far. `date` is the day, in UTC, on which the table opened. `company` introduces whoever belongs to no one seat. `tension` is empty
        if nothing has moved it.
      type: object
      properties:
        id: {type: string}
        version: {type: integer}
        title: {type: string}
        game: {$ref: '#/components/schemas/RecapGame'}
        date: {type: string, format: date}
        progress:
          type: string
          enum: [abandoned, finished, not_started, under_way]
        setting:
          type: array
          items: {$ref: '#/components/schemas/RecapPassage'}
        cast:
          type: array
          items: {$ref: '#/components/schemas/RecapCharacter'}
        company:
          type: array
          items: {$ref: '#/components/schemas/RecapPassage'}
        chapters:
          type: array
          items: {$ref: '#/components/schemas/RecapChapter'}
        ending:
          anyOf:
          - {$ref: '#/components/schemas/RecapEnding'}
          - {type: 'null'}
        tension:
          type: array
          items: {$ref: '#/components/schemas/RecapTension'}
        keepsakes:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
      required: [id, version, title, game, date, progress, setting, cast, company, chapters, ending, tension, keepsakes]
    RecapChapter:
      description: A scene, or another stretch of the story. Chapters count from 1, and none is empty.
      type: object
      properties:
        number: {type: integer}
        heading: {type: string}
        passages:
          type: array
          items: {$ref: '#/components/schemas/RecapPassage'}
      required: [number, heading, passages]
    RecapCharacter:
      description: One seat. `name` is the player's while it has no character, and `fate` null until the end.
      type: object
      properties:
        seat: {type: integer}
        name: {type: string}
        player: {type: string}
        introduction:
          type: array
          items: {$ref: '#/components/schemas/RecapPassage'}
        arc:
          type: array
          items: {$ref: '#/components/schemas/RecapTurningPoint'}
        fate:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [seat, name, player, introduction, arc, fate]
    RecapEnding:
      description: The epilogues told so far. `result` and its sentence, `text`, are null until the end.
      type: object
      properties:
        passages:
          type: array
          items: {$ref: '#/components/schemas/RecapPassage'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [passages, result, text]
    RecapGame:
      description: The game that was played, and whose it is.
      type: object
      properties:
        slug: {type: string}
        title: {type: string}
        summary: {type: string}
        authors:
          type: array
          items: {type: string}
        credit: {type: string}
      required: [slug, title, summary, authors, credit]
    RecapPassage:
      description: One paragraph of the story. `version` is that of the first event that it tells.
      type: object
      properties:
        version: {type: integer}
        text: {type: string}
        kind:
          type: string
          enum: [opening, story, turning_point]
      required: [version, text, kind]
    RecapTension:
      description: The tension, which starts at 0, after an event moved it. `chapter` is null before any.
      type: object
      properties:
        version: {type: integer}
        chapter:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        level: {type: integer}
        turning_point: {type: boolean}
      required: [version, chapter, level, turning_point]
    RecapTurningPoint:
      description: A moment in one character's arc, and the number of the chapter that tells it.
      type: object
      properties:
        version: {type: integer}
        chapter: {type: integer}
        text: {type: string}
      required: [version, chapter, text]
    ReissueSeat:
      description: Ends a seat's token and its streams. The reply has a one-use `join_code` for that seat.
      type: object
      properties:
        type:
          type: string
          enum: [reissue_seat]
        seat: {description: 'Whose seat?', type: integer}
      required: [type, seat]
      additionalProperties: false
    RemoveSeat:
      description: Takes a seat away, and deletes its player's name.
      type: object
      properties:
        type:
          type: string
          enum: [remove_seat]
        seat: {description: 'Whose seat?', type: integer}
      required: [type, seat]
      additionalProperties: false
    ReplaceHost:
      description: Asks to become the host. Most of the players other than the host must agree.
      type: object
      properties:
        type:
          type: string
          enum: [replace_host]
      required: [type]
      additionalProperties: false
    Resume:
      description: Lets play and its timers go on. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [resume]
      required: [type]
      additionalProperties: false
    Resumed:
      description: Play went on.
      type: object
      properties:
        type:
          type: string
          enum: [Resumed]
      required: [type]
    ReturnToSeat:
      description: Takes your seat back after leaving, or from a bot.
      type: object
      properties:
        type:
          type: string
          enum: [return_to_seat]
      required: [type]
      additionalProperties: false
    Rewind:
      description: Asks to put the game back to how it stood at a version. Every seat must agree.
      type: object
      properties:
        type:
          type: string
          enum: [rewind]
        version: {description: The last event to keep, type: integer}
      required: [type, version]
      additionalProperties: false
    RewindProposed:
      description: A seat asked to go back to `version`.
      type: object
      properties:
        type:
          type: string
          enum: [RewindProposed]
        seat: {type: integer}
        version: {type: integer}
      required: [type, seat, version]
    Rewound:
      description: The game went back to how it stood at `version`. The log keeps what was undone.
      type: object
      properties:
        type:
          type: string
          enum: [Rewound]
        version: {type: integer}
      required: [type, version]
    Row:
      description: One line of a sheet.
      type: object
      properties:
        label: {type: string}
        value: {type: string}
      required: [label, value]
    Safety:
      description: The table's standing safety signals.
      type: object
      properties:
        lines:
          type: array
          items: {type: string}
        veils:
          type: array
          items: {type: string}
        rating:
          anyOf:
          - {$ref: '#/components/schemas/Rating'}
          - {type: 'null'}
        light:
          anyOf:
          - {$ref: '#/components/schemas/Colour'}
          - {type: 'null'}
      required: [lines, veils, rating, light]
    Scene:
      description: The scene being played.
      type: object
      properties:
        number: {type: integer}
        framer: {type: integer}
        title: {type: string}
        cast:
          type: array
          items: {type: integer}
        text:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [number, framer, title, cast, text]
    SceneCut:
      description: The open scene ended.
      type: object
      properties:
        type:
          type: string
          enum: [SceneCut]
        number: {type: integer}
      required: [type, number]
    SceneFramed:
      description: A scene opened, and with it a chapter of the recap.
      type: object
      properties:
        type:
          type: string
          enum: [SceneFramed]
        scene: {$ref: '#/components/schemas/Scene'}
      required: [type, scene]
    SeatBot:
      description: Has a bot play a seat whenever the game waits on it.
      type: object
      properties:
        type:
          type: string
          enum: [seat_bot]
        seat: {description: 'Whose seat?', type: integer}
      required: [type, seat]
      additionalProperties: false
    SeatClaimed:
      description: Someone used a reissued seat's code. `holder` is this event's version.
      type: object
      properties:
        type:
          type: string
          enum: [SeatClaimed]
        seat: {type: integer}
        holder: {type: integer}
        name: {x-prose: true, type: string}
      required: [type, seat, holder, name]
    SeatLeft:
      description: A player left, and their seat waits for them, a bot or someone new.
      type: object
      properties:
        type:
          type: string
          enum: [SeatLeft]
        seat: {type: integer}
      required: [type, seat]
    SeatReissued:
      description: A seat's token was ended, and a one-use code made. `ticket` is this event's version.
      type: object
      properties:
        type:
          type: string
          enum: [SeatReissued]
        seat: {type: integer}
        ticket: {type: integer}
      required: [type, seat, ticket]
    SeatRemoved:
      description: A seat left the lobby, and those after it moved up.
      type: object
      properties:
        type:
          type: string
          enum: [SeatRemoved]
        seat: {type: integer}
      required: [type, seat]
    SeatRetaken:
      description: A player came back, and any bot stood down.
      type: object
      properties:
        type:
          type: string
          enum: [SeatRetaken]
        seat: {type: integer}
      required: [type, seat]
    SeatTaken:
      description: A person joined. `person` is this event's version.
      type: object
      properties:
        type:
          type: string
          enum: [SeatTaken]
        seat: {type: integer}
        person: {type: integer}
        name: {x-prose: true, type: string}
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [type, seat, person, name, entropy]
    SeatView:
      description: One seat. It is `vacant` from a reissue until its code is used.
      type: object
      properties:
        seat: {type: integer}
        name: {type: string}
        character:
          anyOf:
          - {type: string}
          - {type: 'null'}
        host: {type: boolean}
        bot: {type: boolean}
        away: {type: boolean}
        vacant: {type: boolean}
      required: [seat, name, character, host, bot, away, vacant]
    SeatsOrdered:
      description: The seats were renumbered. `order` lists their old numbers.
      type: object
      properties:
        type:
          type: string
          enum: [SeatsOrdered]
        order:
          type: array
          items: {type: integer}
      required: [type, order]
    SecretRevealed:
      description: Something that was hidden is now known to all.
      type: object
      properties:
        type:
          type: string
          enum: [SecretRevealed]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        label: {type: string}
        text: {type: string}
      required: [type, seat, label, text]
    SessionOpened:
      description: A host opened a table. `commitment` is the SHA-256 of the seed of all its chance.
      type: object
      properties:
        type:
          type: string
          enum: [SessionOpened]
        session: {type: string}
        game: {type: string}
        commitment: {type: string}
        name: {x-prose: true, type: string}
        title:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/Options'}
      required: [type, session, game, commitment, name, title, entropy, options]
    SessionPage:
      description: Sessions in the order they last changed. `next` is the next `after`, or null at the end.
      type: object
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/SessionSummary'}
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [items, next]
    SessionSummary:
      description: How one of an app's sessions stands. `position` is the next `after`.
      type: object
      properties:
        session: {type: string}
        game: {type: string}
        url: {type: string}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        version: {type: integer}
        waiting_on:
          type: array
          items: {type: integer}
        position: {type: integer}
      required: [session, game, url, status, version, waiting_on, position]
    SetRating:
      description: Sets the content rating that the table plays to.
      type: object
      properties:
        type:
          type: string
          enum: [set_rating]
        rating: {$ref: '#/components/schemas/Rating'}
      required: [type, rating]
      additionalProperties: false
    SheetWidget:
      description: A character, or anything else with named parts.
      type: object
      properties:
        type:
          type: string
          enum: [sheet]
        title: {type: string}
        rows:
          type: array
          items: {$ref: '#/components/schemas/Row'}
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        clocks:
          type: array
          items: {$ref: '#/components/schemas/ClockWidget'}
      required: [type, title, rows, seat, clocks]
    Start:
      description: Starts the game. Seats are fixed from here on.
      type: object
      properties:
        type:
          type: string
          enum: [start]
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    Strike:
      description: Deletes the words of an event that you can see, for good. The mechanics stand.
      type: object
      properties:
        type:
          type: string
          enum: [strike]
        version: {description: 'Which event?', type: integer}
      required: [type, version]
      additionalProperties: false
    Stroke:
      description: A line through `[x, y]` points on a square canvas, from the top left.
      type: object
      properties:
        points:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: {type: integer, minimum: 0, maximum: 1000}
          maxItems: 500
          minItems: 1
        ink:
          type: string
          enum: [black, blue, brown, green, orange, purple, red, yellow]
          default: black
        width: {type: integer, minimum: 1, maximum: 50, default: 6}
      required: [points]
      additionalProperties: false
    StrokesDrawn:
      description: A seat drew on a canvas.
      type: object
      properties:
        type:
          type: string
          enum: [StrokesDrawn]
        seat: {type: integer}
        canvas: {type: string}
        strokes:
          type: array
          items: {$ref: '#/components/schemas/Stroke'}
      required: [type, seat, canvas, strokes]
    Suit:
      type: string
      enum: [clubs, diamonds, hearts, spades]
    Timer:
      description: A running time limit. `deadline` is in milliseconds since 1970.
      type: object
      properties:
        id: {type: integer}
        purpose: {type: string}
        label: {type: string}
        milliseconds: {type: integer}
        deadline: {type: integer}
      required: [id, purpose, label, milliseconds, deadline]
    TimerExpired:
      description: A timer ran out.
      type: object
      properties:
        type:
          type: string
          enum: [TimerExpired]
        timer: {type: integer}
        purpose: {type: string}
      required: [type, timer, purpose]
    TimerRearmed:
      description: A timer got a new deadline, after a pause or a rewind.
      type: object
      properties:
        type:
          type: string
          enum: [TimerRearmed]
        timer: {type: integer}
        deadline: {type: integer}
      required: [type, timer, deadline]
    TimerStarted:
      description: A time limit began to run.
      type: object
      properties:
        type:
          type: string
          enum: [TimerStarted]
        timer: {$ref: '#/components/schemas/Timer'}
      required: [type, timer]
    TimerStopped:
      description: A timer was stopped with time to spare.
      type: object
      properties:
        type:
          type: string
          enum: [TimerStopped]
        timer: {type: integer}
        purpose: {type: string}
      required: [type, timer, purpose]
    TimerWidget:
      description: A running time limit. Compare `deadline` with the view's `now`.
      type: object
      properties:
        type:
          type: string
          enum: [timer]
        title: {type: string}
        deadline: {type: string}
        milliseconds: {type: integer}
      required: [type, title, deadline, milliseconds]
    ToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data: {}
      required: [version, cause, at, by, hash, beat, text, data]
    TrafficLight:
      description: Shows green, yellow or red. Red stops play. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [traffic_light]
        colour: {$ref: '#/components/schemas/Colour'}
      required: [type, colour]
      additionalProperties: false
    TurnPassed:
      description: The turn went to a seat, or to nobody.
      type: object
      properties:
        type:
          type: string
          enum: [TurnPassed]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, seat]
    Unpublish:
      description: Revokes the public link.
      type: object
      properties:
        type:
          type: string
          enum: [unpublish]
      required: [type]
      additionalProperties: false
    Unpublished:
      description: A seat revoked the public link.
      type: object
      properties:
        type:
          type: string
          enum: [Unpublished]
        seat: {type: integer}
      required: [type, seat]
    VeilAdded:
      description: Someone named a topic that must stay off screen.
      type: object
      properties:
        type:
          type: string
          enum: [VeilAdded]
        topic: {x-prose: true, type: string}
      required: [type, topic]
    View:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state: {}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/Outcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    Vote:
      description: Votes in an open ballot.
      type: object
      properties:
        type:
          type: string
          enum: [vote]
        ballot: {type: integer}
        choice:
          description: Your vote
          anyOf:
          - {type: integer}
          - {type: string}
      required: [type, ballot, choice]
      additionalProperties: false
    VoteCast:
      description: A seat voted.
      type: object
      properties:
        type:
          type: string
          enum: [VoteCast]
        ballot: {type: integer}
        seat: {type: integer}
        choice:
          anyOf:
          - anyOf:
            - {type: integer}
            - {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        label:
          anyOf:
          - {type: string}
          - {type: 'null'}
          description: Null if you may not know it.
        hidden: {type: boolean}
      required: [type, ballot, seat, choice, label, hidden]
    Voter:
      description: One seat's part in a ballot. `choice` is null until it is cast and may be known.
      type: object
      properties:
        seat: {type: integer}
        name: {type: string}
        voted: {type: boolean}
        choice:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [seat, name, voted, choice]
    WebWidget:
      description: Who is tied to whom.
      type: object
      properties:
        type:
          type: string
          enum: [web]
        title: {type: string}
        nodes:
          type: array
          items: {$ref: '#/components/schemas/Node'}
        links:
          type: array
          items: {$ref: '#/components/schemas/Link'}
      required: [type, title, nodes, links]
    WithSwordHeavyInHandAccepted:
      description: The events that a command caused, once durable. A reissue also gives its `join_code`.
      type: object
      properties:
        version: {type: integer}
        join_code:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandToldEvent'}
      required: [version, join_code, events]
    WithSwordHeavyInHandCharacterCreated:
      description: The warrior was described.
      type: object
      properties:
        type:
          type: string
          enum: [CharacterCreated]
        seat: {type: integer}
        warrior: {$ref: '#/components/schemas/WithSwordHeavyInHandWarrior'}
      required: [type, seat, warrior]
    WithSwordHeavyInHandChoiceMade:
      description: The warrior raised the blade, or did not.
      type: object
      properties:
        type:
          type: string
          enum: [ChoiceMade]
        seat: {type: integer}
        raise_blade: {type: boolean}
        text:
          anyOf:
          - {x-prose: true, type: string}
          - {type: 'null'}
      required: [type, seat, raise_blade, text]
    WithSwordHeavyInHandCommand:
      description: Any command in With Sword Heavy in Hand.
      oneOf:
      - {$ref: '#/components/schemas/Vote'}
      - {$ref: '#/components/schemas/Rewind'}
      - {$ref: '#/components/schemas/Abandon'}
      - {$ref: '#/components/schemas/Publish'}
      - {$ref: '#/components/schemas/Unpublish'}
      - {$ref: '#/components/schemas/Strike'}
      - {$ref: '#/components/schemas/EraseMe'}
      - {$ref: '#/components/schemas/AddBot'}
      - {$ref: '#/components/schemas/OrderSeats'}
      - {$ref: '#/components/schemas/RemoveSeat'}
      - {$ref: '#/components/schemas/Start'}
      - {$ref: '#/components/schemas/Narrate'}
      - {$ref: '#/components/schemas/XCard'}
      - {$ref: '#/components/schemas/Pause'}
      - {$ref: '#/components/schemas/TrafficLight'}
      - {$ref: '#/components/schemas/FastForward'}
      - {$ref: '#/components/schemas/Resume'}
      - {$ref: '#/components/schemas/AddLine'}
      - {$ref: '#/components/schemas/AddVeil'}
      - {$ref: '#/components/schemas/SetRating'}
      - {$ref: '#/components/schemas/Leave'}
      - {$ref: '#/components/schemas/ReturnToSeat'}
      - {$ref: '#/components/schemas/ReissueSeat'}
      - {$ref: '#/components/schemas/SeatBot'}
      - {$ref: '#/components/schemas/PassHost'}
      - {$ref: '#/components/schemas/ReplaceHost'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandCreateCharacter'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandCreateCompanion'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandTravel'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandRerollMemory'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandWriteLetter'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandMeetCompanion'}
      - {$ref: '#/components/schemas/WithSwordHeavyInHandDecide'}
      discriminator:
        propertyName: type
        mapping: {vote: '#/components/schemas/Vote', rewind: '#/components/schemas/Rewind', abandon: '#/components/schemas/Abandon', publish: '#/components/schemas/Publish', unpublish: '#/components/schemas/Unpublish',
          strike: '#/components/schemas/Strike', erase_me: '#/components/schemas/EraseMe', add_bot: '#/components/schemas/AddBot', order_seats: '#/components/schemas/OrderSeats', remove_seat: '#/components/schemas/RemoveSeat',
          start: '#/components/schemas/Start', narrate: '#/components/schemas/Narrate', x_card: '#/components/schemas/XCard', pause: '#/components/schemas/Pause', traffic_light: '#/components/schemas/TrafficLight',
          fast_forward: '#/components/schemas/FastForward', resume: '#/components/schemas/Resume', add_line: '#/components/schemas/AddLine', add_veil: '#/components/schemas/AddVeil', set_rating: '#/components/schemas/SetRating',
          leave: '#/components/schemas/Leave', return_to_seat: '#/components/schemas/ReturnToSeat', reissue_seat: '#/components/schemas/ReissueSeat', seat_bot: '#/components/schemas/SeatBot', pass_host: '#/components/schemas/PassHost',
          replace_host: '#/components/schemas/ReplaceHost', create_character: '#/components/schemas/WithSwordHeavyInHandCreateCharacter', create_companion: '#/components/schemas/WithSwordHeavyInHandCreateCompanion',
          travel: '#/components/schemas/WithSwordHeavyInHandTravel', reroll_memory: '#/components/schemas/WithSwordHeavyInHandRerollMemory', write_letter: '#/components/schemas/WithSwordHeavyInHandWriteLetter',
          meet_companion: '#/components/schemas/WithSwordHeavyInHandMeetCompanion', decide: '#/components/schemas/WithSwordHeavyInHandDecide'}
    WithSwordHeavyInHandCompanion:
      description: The one who must be stopped.
      type: object
      properties:
        name: {x-prose: true, type: string}
        bond: {x-prose: true, type: string}
        rift: {x-prose: true, type: string}
        threat: {x-prose: true, type: string}
      required: [name, bond, rift, threat]
    WithSwordHeavyInHandCompanionCreated:
      description: The former companion was described.
      type: object
      properties:
        type:
          type: string
          enum: [CompanionCreated]
        companion: {$ref: '#/components/schemas/WithSwordHeavyInHandCompanion'}
      required: [type, companion]
    WithSwordHeavyInHandCompanionMet:
      description: The two stood face to face. `letter` is the number of the one that was shared, if any.
      type: object
      properties:
        type:
          type: string
          enum: [CompanionMet]
        seat: {type: integer}
        place: {x-prose: true, type: string}
        feeling: {x-prose: true, type: string}
        memory: {x-prose: true, type: string}
        letter:
          anyOf:
          - {type: integer}
          - {type: 'null'}
      required: [type, seat, place, feeling, memory, letter]
    WithSwordHeavyInHandCreateCharacter:
      description: Describes your warrior.
      type: object
      properties:
        type:
          type: string
          enum: [create_character]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What are you called?', type: string}
        sword: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What does your sword mean to you?', type: string}
        stake: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you stand to lose or gain by this errand?', type: string}
        care: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'After everything, why do they still matter to you?', type: string}
      required: [type, name, sword, stake, care]
      additionalProperties: false
    WithSwordHeavyInHandCreateCompanion:
      description: Describes the one whom you are sent to stop.
      type: object
      properties:
        type:
          type: string
          enum: [create_companion]
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, description: 'What are they called?', type: string}
        bond: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What were you to each other?', type: string}
        rift: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What came between you?', type: string}
        threat: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What will happen if nobody stops them?', type: string}
      required: [type, name, bond, rift, threat]
      additionalProperties: false
    WithSwordHeavyInHandDecide:
      description: Makes the choice that ends the game.
      type: object
      properties:
        type:
          type: string
          enum: [decide]
        raise_blade: {description: 'Does the sword come up?', type: boolean}
        text:
          anyOf:
          - {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'How does it end?', type: string}
          - {type: 'null'}
      required: [type, raise_blade]
      additionalProperties: false
    WithSwordHeavyInHandEventPage:
      description: Events in order. `next` is the next `after`, or null at the end of the log.
      type: object
      properties:
        next:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        items:
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandToldEvent'}
      required: [next, items]
    WithSwordHeavyInHandLetter:
      description: What was written at one stop.
      type: object
      properties:
        questions:
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandQuestion'}
        text: {x-prose: true, type: string}
      required: [questions, text]
    WithSwordHeavyInHandLetterWritten:
      description: A letter answered two questions.
      type: object
      properties:
        type:
          type: string
          enum: [LetterWritten]
        seat: {type: integer}
        number: {type: integer}
        letter: {$ref: '#/components/schemas/WithSwordHeavyInHandLetter'}
      required: [type, seat, number, letter]
    WithSwordHeavyInHandLocation:
      type: string
      enum: [city, cliffside, desert, forest, lake, valley]
    WithSwordHeavyInHandLocationReached:
      description: The warrior came to a new place.
      type: object
      properties:
        type:
          type: string
          enum: [LocationReached]
        seat: {type: integer}
        location: {$ref: '#/components/schemas/WithSwordHeavyInHandLocation'}
        rolled: {type: boolean}
      required: [type, seat, location, rolled]
    WithSwordHeavyInHandMeasures:
      description: The figures of one journey, in which an entry is a location or a memory.
      type: object
      properties:
        letters: {type: integer}
        locations:
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandLocation'}
        distinct_memories: {type: integer}
        question_uses:
          type: object
          propertyNames: {$ref: '#/components/schemas/WithSwordHeavyInHandQuestion'}
          additionalProperties: {type: integer}
        entries_rolled: {type: integer}
        entries_picked: {type: integer}
      required: [letters, locations, distinct_memories, question_uses, entries_rolled, entries_picked]
    WithSwordHeavyInHandMeetCompanion:
      description: Tells of the meeting at the end of the road.
      type: object
      properties:
        type:
          type: string
          enum: [meet_companion]
        place: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Where have they chosen to wait?', type: string}
        feeling: {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What does the sight of them do to you?', type: string}
        memory: {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'Of the road and the old days, what do you tell them?', type: string}
        letter:
          anyOf:
          - {description: 'Is it in one of your letters?', type: integer}
          - {type: 'null'}
      required: [type, place, feeling, memory]
      additionalProperties: false
    WithSwordHeavyInHandMemory:
      type: string
      enum: [betrayal, doubt, fight, home, pact, vulnerability]
    WithSwordHeavyInHandMemoryEvoked:
      description: The place stirred a memory, or another instead of the first.
      type: object
      properties:
        type:
          type: string
          enum: [MemoryEvoked]
        memory: {$ref: '#/components/schemas/WithSwordHeavyInHandMemory'}
        rolled: {type: boolean}
        instead: {type: boolean}
      required: [type, memory, rolled, instead]
    WithSwordHeavyInHandNewSession:
      description: '`name` is the host''s. `entropy` is any text, and is mixed into all the session''s chance.'
      type: object
      properties:
        name: {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
        title:
          anyOf:
          - {minLength: 1, maxLength: 120, pattern: '^[ \t]*[^ \t\r\n\u0000][^\r\n\u0000]*$', x-prose: true, type: string}
          - {type: 'null'}
        entropy:
          anyOf:
          - {minLength: 1, maxLength: 256, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: false, type: string}
          - {type: 'null'}
        options: {$ref: '#/components/schemas/Options'}
      required: [name]
      additionalProperties: false
    WithSwordHeavyInHandOutcome:
      description: An abandoned game has no fates and no measures.
      type: object
      properties:
        text: {type: string}
        result:
          type: string
          enum: [abandoned, blade_raised, blade_withheld]
        fates:
          type: object
          additionalProperties: {type: string}
        measures:
          anyOf:
          - {$ref: '#/components/schemas/WithSwordHeavyInHandMeasures'}
          - {type: 'null'}
      required: [text, result, fates, measures]
    WithSwordHeavyInHandPhase:
      type: string
      enum: [choice, companion, letter, meeting, road, warrior]
    WithSwordHeavyInHandQuestion:
      type: string
      enum: [comfort, emotion, regret, reminder, resolve, sensation, thought, token, unease, weight]
    WithSwordHeavyInHandRerollMemory:
      description: Rolls again for a memory that an earlier letter has used.
      type: object
      properties:
        type:
          type: string
          enum: [reroll_memory]
      required: [type]
      additionalProperties: false
    WithSwordHeavyInHandState:
      description: A game of With Sword Heavy in Hand. Each letter belongs to the stop at the same index.
      type: object
      properties:
        seats: {type: integer}
        options: {$ref: '#/components/schemas/Options'}
        phase: {$ref: '#/components/schemas/WithSwordHeavyInHandPhase'}
        names:
          type: object
          additionalProperties: {type: string}
        turn:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        result:
          anyOf:
          - {type: string}
          - {type: 'null'}
        warrior:
          anyOf:
          - {$ref: '#/components/schemas/WithSwordHeavyInHandWarrior'}
          - {type: 'null'}
        companion:
          anyOf:
          - {$ref: '#/components/schemas/WithSwordHeavyInHandCompanion'}
          - {type: 'null'}
        stops:
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandStop'}
        letters:
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandLetter'}
      required: [seats, options, phase, names, turn, result, warrior, companion, stops, letters]
    WithSwordHeavyInHandStop:
      description: A place on the road. Its memory is null only until `MemoryEvoked` follows the arrival.
      type: object
      properties:
        location: {$ref: '#/components/schemas/WithSwordHeavyInHandLocation'}
        location_rolled: {type: boolean}
        memory:
          anyOf:
          - {$ref: '#/components/schemas/WithSwordHeavyInHandMemory'}
          - {type: 'null'}
        memory_rolled: {type: boolean}
      required: [location, location_rolled, memory, memory_rolled]
    WithSwordHeavyInHandToldEvent:
      description: One event. `cause` is the version of the first event of the same command.
      type: object
      properties:
        version: {type: integer}
        cause: {type: integer}
        at: {type: string}
        by:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        hash: {type: string}
        beat: {$ref: '#/components/schemas/Beat'}
        text: {type: string}
        data:
          oneOf:
          - {$ref: '#/components/schemas/BallotOpened'}
          - {$ref: '#/components/schemas/VoteCast'}
          - {$ref: '#/components/schemas/BallotClosed'}
          - {$ref: '#/components/schemas/BallotWithdrawn'}
          - {$ref: '#/components/schemas/RewindProposed'}
          - {$ref: '#/components/schemas/Abandoned'}
          - {$ref: '#/components/schemas/Published'}
          - {$ref: '#/components/schemas/Unpublished'}
          - {$ref: '#/components/schemas/WordsStruck'}
          - {$ref: '#/components/schemas/WordsErased'}
          - {$ref: '#/components/schemas/GameStarted'}
          - {$ref: '#/components/schemas/Rewound'}
          - {$ref: '#/components/schemas/SessionOpened'}
          - {$ref: '#/components/schemas/SeatTaken'}
          - {$ref: '#/components/schemas/BotAdded'}
          - {$ref: '#/components/schemas/SeatsOrdered'}
          - {$ref: '#/components/schemas/SeatRemoved'}
          - {$ref: '#/components/schemas/Narrated'}
          - {$ref: '#/components/schemas/XCardRaised'}
          - {$ref: '#/components/schemas/Paused'}
          - {$ref: '#/components/schemas/Resumed'}
          - {$ref: '#/components/schemas/LightShown'}
          - {$ref: '#/components/schemas/FastForwardAsked'}
          - {$ref: '#/components/schemas/LineAdded'}
          - {$ref: '#/components/schemas/VeilAdded'}
          - {$ref: '#/components/schemas/RatingSet'}
          - {$ref: '#/components/schemas/SeatLeft'}
          - {$ref: '#/components/schemas/SeatRetaken'}
          - {$ref: '#/components/schemas/BotSeated'}
          - {$ref: '#/components/schemas/SeatReissued'}
          - {$ref: '#/components/schemas/SeatClaimed'}
          - {$ref: '#/components/schemas/HostChanged'}
          - {$ref: '#/components/schemas/DiceRolled'}
          - {$ref: '#/components/schemas/PhaseStarted'}
          - {$ref: '#/components/schemas/TurnPassed'}
          - {$ref: '#/components/schemas/GameEnded'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandCharacterCreated'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandCompanionCreated'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandLocationReached'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandMemoryEvoked'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandLetterWritten'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandCompanionMet'}
          - {$ref: '#/components/schemas/WithSwordHeavyInHandChoiceMade'}
          - {$ref: '#/components/schemas/Hidden'}
          discriminator:
            propertyName: type
            mapping: {BallotOpened: '#/components/schemas/BallotOpened', VoteCast: '#/components/schemas/VoteCast', BallotClosed: '#/components/schemas/BallotClosed', BallotWithdrawn: '#/components/schemas/BallotWithdrawn',
              RewindProposed: '#/components/schemas/RewindProposed', Abandoned: '#/components/schemas/Abandoned', Published: '#/components/schemas/Published', Unpublished: '#/components/schemas/Unpublished',
              WordsStruck: '#/components/schemas/WordsStruck', WordsErased: '#/components/schemas/WordsErased', GameStarted: '#/components/schemas/GameStarted', Rewound: '#/components/schemas/Rewound',
              SessionOpened: '#/components/schemas/SessionOpened', SeatTaken: '#/components/schemas/SeatTaken', BotAdded: '#/components/schemas/BotAdded', SeatsOrdered: '#/components/schemas/SeatsOrdered',
              SeatRemoved: '#/components/schemas/SeatRemoved', Narrated: '#/components/schemas/Narrated', XCardRaised: '#/components/schemas/XCardRaised', Paused: '#/components/schemas/Paused', Resumed: '#/components/schemas/Resumed',
              LightShown: '#/components/schemas/LightShown', FastForwardAsked: '#/components/schemas/FastForwardAsked', LineAdded: '#/components/schemas/LineAdded', VeilAdded: '#/components/schemas/VeilAdded',
              RatingSet: '#/components/schemas/RatingSet', SeatLeft: '#/components/schemas/SeatLeft', SeatRetaken: '#/components/schemas/SeatRetaken', BotSeated: '#/components/schemas/BotSeated', SeatReissued: '#/components/schemas/SeatReissued',
              SeatClaimed: '#/components/schemas/SeatClaimed', HostChanged: '#/components/schemas/HostChanged', DiceRolled: '#/components/schemas/DiceRolled', PhaseStarted: '#/components/schemas/PhaseStarted',
              TurnPassed: '#/components/schemas/TurnPassed', GameEnded: '#/components/schemas/GameEnded', CharacterCreated: '#/components/schemas/WithSwordHeavyInHandCharacterCreated', CompanionCreated: '#/components/schemas/WithSwordHeavyInHandCompanionCreated',
              LocationReached: '#/components/schemas/WithSwordHeavyInHandLocationReached', MemoryEvoked: '#/components/schemas/WithSwordHeavyInHandMemoryEvoked', LetterWritten: '#/components/schemas/WithSwordHeavyInHandLetterWritten',
              CompanionMet: '#/components/schemas/WithSwordHeavyInHandCompanionMet', ChoiceMade: '#/components/schemas/WithSwordHeavyInHandChoiceMade', Hidden: '#/components/schemas/Hidden'}
      required: [version, cause, at, by, hash, beat, text, data]
    WithSwordHeavyInHandTravel:
      description: Goes on to a new place and its memory. Whichever is left out is rolled.
      type: object
      properties:
        type:
          type: string
          enum: [travel]
        location:
          anyOf:
          - {description: 'Where does the road lead?', $ref: '#/components/schemas/WithSwordHeavyInHandLocation'}
          - {type: 'null'}
        memory:
          anyOf:
          - {description: 'What comes back to you there?', $ref: '#/components/schemas/WithSwordHeavyInHandMemory'}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    WithSwordHeavyInHandView:
      description: A session as the caller may know it.
      type: object
      properties:
        id: {type: string}
        game: {type: string}
        title:
          anyOf:
          - {type: string}
          - {type: 'null'}
        version: {type: integer}
        status:
          type: string
          enum: [ended, lobby, paused, playing]
        phase: {type: string}
        you: {$ref: '#/components/schemas/You'}
        seats:
          type: array
          items: {$ref: '#/components/schemas/SeatView'}
        waiting_on:
          type: array
          items: {type: integer}
        actions:
          type: array
          items: {$ref: '#/components/schemas/Action'}
        board:
          type: array
          items:
            oneOf:
            - {$ref: '#/components/schemas/PromptWidget'}
            - {$ref: '#/components/schemas/CardsWidget'}
            - {$ref: '#/components/schemas/DiceWidget'}
            - {$ref: '#/components/schemas/ClockWidget'}
            - {$ref: '#/components/schemas/SheetWidget'}
            - {$ref: '#/components/schemas/ListWidget'}
            - {$ref: '#/components/schemas/BallotWidget'}
            - {$ref: '#/components/schemas/TimerWidget'}
            - {$ref: '#/components/schemas/WebWidget'}
            - {$ref: '#/components/schemas/CanvasWidget'}
            discriminator:
              propertyName: type
              mapping: {prompt: '#/components/schemas/PromptWidget', cards: '#/components/schemas/CardsWidget', dice: '#/components/schemas/DiceWidget', clock: '#/components/schemas/ClockWidget', sheet: '#/components/schemas/SheetWidget',
                list: '#/components/schemas/ListWidget', ballot: '#/components/schemas/BallotWidget', timer: '#/components/schemas/TimerWidget', web: '#/components/schemas/WebWidget', canvas: '#/components/schemas/CanvasWidget'}
        state:
          anyOf:
          - {$ref: '#/components/schemas/WithSwordHeavyInHandState'}
          - {type: 'null'}
        outcome:
          anyOf:
          - {$ref: '#/components/schemas/WithSwordHeavyInHandOutcome'}
          - {type: 'null'}
        safety:
          anyOf:
          - {$ref: '#/components/schemas/Safety'}
          - {type: 'null'}
        log_is_open: {type: boolean}
        published:
          anyOf:
          - {type: string}
          - {type: 'null'}
        now:
          anyOf:
          - {type: string}
          - {type: 'null'}
      required: [id, game, title, version, status, phase, you, seats, waiting_on, actions, board, state, outcome, safety, log_is_open, published, now]
    WithSwordHeavyInHandWarrior:
      description: The one who writes.
      type: object
      properties:
        name: {x-prose: true, type: string}
        sword: {x-prose: true, type: string}
        stake: {x-prose: true, type: string}
        care: {x-prose: true, type: string}
      required: [name, sword, stake, care]
    WithSwordHeavyInHandWriteLetter:
      description: Answers two questions in a letter to your companion.
      type: object
      properties:
        type:
          type: string
          enum: [write_letter]
        questions:
          description: Which two questions will you answer?
          type: array
          items: {$ref: '#/components/schemas/WithSwordHeavyInHandQuestion'}
        text: {minLength: 1, maxLength: 50000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What do you write?', type: string}
      required: [type, questions, text]
      additionalProperties: false
    WordsErased:
      description: A person's name and words were deleted. `seat` is null if they have left the lobby.
      type: object
      properties:
        type:
          type: string
          enum: [WordsErased]
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        digests:
          type: array
          items: {type: string}
      required: [type, seat, digests]
    WordsStruck:
      description: Someone had the words of one event deleted.
      type: object
      properties:
        type:
          type: string
          enum: [WordsStruck]
        version: {type: integer}
        digests:
          type: array
          items: {type: string}
      required: [type, version, digests]
    XCard:
      description: Stops play so that something can be taken out of the story. Nobody learns who sent it.
      type: object
      properties:
        type:
          type: string
          enum: [x_card]
        version:
          anyOf:
          - {description: 'Which event, if you want to say', type: integer}
          - {type: 'null'}
        topic:
          anyOf:
          - {minLength: 1, maxLength: 2000, pattern: '^[ \t\r\n]*[^ \t\r\n\u0000][^\u0000]*$', x-prose: true, description: 'What to take out, if you want to say', type: string}
          - {type: 'null'}
      required: [type]
      additionalProperties: false
    XCardRaised:
      description: Someone raised the X-card, perhaps naming an event or a topic.
      type: object
      properties:
        type:
          type: string
          enum: [XCardRaised]
        version:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        topic:
          anyOf:
          - anyOf:
            - {x-prose: true, type: string}
            - {type: 'null'}
            description: Null if you may not know it.
          - {type: 'null'}
      required: [type, version, topic]
    You:
      description: The caller. A watcher has no seat.
      type: object
      properties:
        seat:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        host: {type: boolean}
      required: [seat, host]
