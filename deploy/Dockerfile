# From the repository's root: docker build -f deploy/Dockerfile -t durbar .
FROM python:3.14-slim AS build
COPY . /source
RUN python -m venv /opt/durbar && /opt/durbar/bin/pip install --no-cache-dir /source

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home durbar && install -d -o durbar -g durbar -m 700 /data
COPY --from=build /opt/durbar /opt/durbar
COPY deploy/back-off.sh /opt/durbar/
ENV PATH=/opt/durbar/bin:$PATH DURBAR_DATABASE=/data/durbar.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=10s --start-period=120s CMD ["durbar", "status"]
CMD ["sh", "/opt/durbar/back-off.sh"]
