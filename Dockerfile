# The whole game in one container; docs/running/one-machine.md says how to run it.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ENV CGO_ENABLED=0
RUN go run -trimpath ./cmd/pyramid site site/generated/release \
 && go build -trimpath -tags release -ldflags=-s -o /out/app/pyramid ./cmd/pyramid \
 && mkdir -m 700 /out/data

FROM scratch
COPY --from=build /out/app /app
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# With these, serve and admin both use /data/pyramid-daily, and need no /tmp.
ENV PATH=/app XDG_CONFIG_HOME=/data TMPDIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["pyramid", "serve", "--addr", "0.0.0.0:8080"]
