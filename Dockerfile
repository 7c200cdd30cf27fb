FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN UV_PROJECT_ENVIRONMENT=/opt/rickety-kate uv sync --frozen --no-editable --compile-bytecode --extra postgres

FROM python:3.12-slim
COPY --from=build /opt/rickety-kate /opt/rickety-kate
RUN useradd --uid 10001 --home-dir /data kate && install -d -o kate -m 700 /data
# The compiled bots are cached under the home folder, so they too outlast the container.
ENV PATH=/opt/rickety-kate/bin:$PATH RICKETY_KATE_DATA=/data
USER kate
VOLUME /data
EXPOSE 5213
HEALTHCHECK CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 5213); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["rickety-kate", "serve", "--host", "0.0.0.0"]
