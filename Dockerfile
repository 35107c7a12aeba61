FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/tabletale UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# Dependencies change less often than the code, so they get a layer of their own.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home tabletale && install -d -o tabletale /data
COPY --from=build /opt/tabletale /opt/tabletale
ENV PATH=/opt/tabletale/bin:$PATH \
    TABLETALE_HOST=0.0.0.0 \
    TABLETALE_PORT=8000 \
    TABLETALE_DATABASE_URL=sqlite:////data/tabletale.db
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(f'http://127.0.0.1:{os.environ[\"TABLETALE_PORT\"]}/readyz')"]
ENTRYPOINT ["tabletale"]
CMD ["serve"]
