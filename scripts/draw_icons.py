"""Draw the home-screen icons from art/icon.svg: `./run python -m scripts.draw_icons`, with the dev group."""

from pathlib import Path

from tests.support.browser import chromium

ART = Path(__file__).parents[1] / "src" / "rickety_kate" / "web" / "art"
# A launcher cuts its own shape from the last two, so they fill the square and keep to its middle.
ICONS = {"192": (192, 1.0), "512": (512, 1.0), "maskable": (512, 0.72), "apple": (180, 0.86)}


def main() -> None:
    drawing = (ART / "icon.svg").read_text(encoding="utf-8")
    with chromium() as browser:
        for name, (size, scale) in ICONS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            ground = "transparent" if scale == 1 else "#14553f"
            frame = f'<body style="margin:0;background:{ground}"><div style="display:grid;scale:{scale}">'
            page.set_content(frame + drawing)
            page.screenshot(path=ART / f"icon-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
