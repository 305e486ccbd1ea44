"""The entry point. It imports nothing before it can catch Ctrl-C."""


def main() -> None:
    try:
        from aida.cli.main import main as run

        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
