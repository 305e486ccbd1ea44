"""The entry point. It imports nothing before it can catch Ctrl-C."""


def main() -> None:
    try:
        import gc

        gc.set_threshold(50_000)  # at the default of 700, collecting during imports takes a tenth of a short command
        from aida.cli.main import main as run

        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
