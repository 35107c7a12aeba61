# Two nodes behind a load balancer, on Postgres and Redis. See docs/production.md.
name: tabletale

x-node: &node
  build: .
  restart: unless-stopped
  # Longer than the 10 s that a node gives its open requests.
  stop_grace_period: 15s
  environment:
    TABLETALE_DATABASE_URL: postgresql://tabletale@postgres/tabletale
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for Postgres}
    TABLETALE_REDIS_URL: redis://redis:6379
    # No node has a published port, and the balancer overwrites X-Forwarded-For.
    TABLETALE_TRUSTED_PROXIES: "*"
    TABLETALE_OPEN: ${TABLETALE_OPEN:-none}
    TABLETALE_CORS_ORIGINS: ${TABLETALE_CORS_ORIGINS:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  node-1: *node
  node-2: *node

  balancer:
    image: haproxy:lts-alpine
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on: [node-1, node-2]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tabletale
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the first start serves a socket before the database is made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tabletale]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
