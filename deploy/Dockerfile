# Build from the top of the checkout: docker build -f deploy/Dockerfile -t keycard .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/keycard \
    && /opt/keycard/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin keycard \
    && install -d -o keycard -g keycard -m 700 /data /data/backups
COPY --from=build /opt/keycard /opt/keycard
COPY --chown=keycard deploy/entrypoint.sh /opt/entrypoint.sh
ENV PATH=/opt/keycard/bin:$PATH \
    KEYCARD_DATABASE=/data/keycard.db \
    KEYCARD_METRICS_PORT=9180
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD python -c \
    "import urllib.request as r; r.urlopen('http://127.0.0.1:$KEYCARD_METRICS_PORT/health')"
ENTRYPOINT ["sh", "/opt/entrypoint.sh"]
CMD ["run"]
