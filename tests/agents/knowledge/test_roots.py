"""Folders and git repositories as roots."""

import os
import re
import subprocess

import pytest

from tests.support.agent import KNOWLEDGE, MANUAL
from tests.support.site import Reply, html_page
from tests.support.workspace import LOCAL

INIT = "knowledge init keeper --description 'Backups, restore, replication and failover'"
REFRESH = f"knowledge refresh keeper --yes {LOCAL}"


def write_manual(folder):
    folder.mkdir(parents=True)
    for name, (title, text) in MANUAL.items():
        page = f"\ufeff---\ntitle: {title}\n---\nimport Tip from './tip'\n\n<Tip>\n{text}\n</Tip>\n"
        (folder / f"{name} page.mdx").write_text(page, newline="\r\n")


def notes(space):
    return "".join(path.read_text() for path in (space.root / KNOWLEDGE).glob("*.md") if path.name != "decisions.md")


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "kiln.git"
    write_manual(folder / "docs")
    git(folder, "init")
    for tag in ("v1", "release/2"):
        git(folder, "add", ".")
        git(folder, "commit", "-m", tag)
        git(folder, "tag", tag)
        (folder / "docs/backup page.mdx").unlink(missing_ok=True)
        (folder / "docs/saving.mdx").write_text(f"# Taking backups\n\n{MANUAL['backup'][1].replace('disk', 'site')}\n")
    return folder


def serve_git(site, repository):
    def backend(request):
        path, _, query = request.path.partition("?")
        variables = {
            "GIT_PROJECT_ROOT": str(repository.parent),
            "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "REQUEST_METHOD": "POST" if request.body else "GET",
            "CONTENT_TYPE": request.headers.get("content-type", ""),
        }
        done = subprocess.run(
            ["git", "http-backend"], input=request.body, env=os.environ | variables, capture_output=True, check=True
        )
        head, _, body = done.stdout.partition(b"\r\n\r\n")
        return Reply(body, headers=dict(line.split(": ", 1) for line in head.decode().splitlines()))

    site.pages["/kiln.git/info/refs?service=git-upload-pack"] = site.pages["/kiln.git/git-upload-pack"] = backend


def test_a_folder_of_mdx(space):
    write_manual(space.root / "docs")
    space.run(f"{INIT} --url . --exclude 'replicas*'")
    space.run(REFRESH)
    assert f"# Taking backups\n\n{MANUAL['backup'][1]}" in notes(space)
    assert ("standby" in notes(space), "Tip" in notes(space)) == (False, False)
    assert space.json(REFRESH)["new"] == []


def test_a_folder_outside_needs_the_users_own_word(space, tmp_path):
    write_manual(tmp_path / "elsewhere")
    (space.root / "docs").symlink_to(tmp_path / "elsewhere")
    space.run(f"{INIT} --url docs")
    assert "--allow-path" in space.json(REFRESH, 1)["errors"][0]["reason"]
    space.write({"aida.toml": f"[network]\nallow_paths = ['{tmp_path}']"})
    assert "not taken from a workspace" in space.refused(REFRESH)
    space.write({"aida.toml": ""})
    space.run(f"{REFRESH} --allow-path {tmp_path / 'elsewhere'}")
    assert "another disk" in notes(space)
    assert {result["status"] for result in space.json("knowledge sync keeper", 1)["results"]} == {"fetch-error"}


@pytest.mark.parametrize("is_served", [True, False])
def test_a_repository_moves_to_a_new_ref_and_a_renamed_file_is_followed(space, site, repository, is_served):
    serve_git(site, repository)
    space.run(f"{INIT} --url {f'{site.url}/kiln.git' if is_served else repository} --ref v1 --path docs")
    refresh = f"{REFRESH} --allow-path {repository}"
    space.run(refresh)
    assert "another disk" in notes(space)
    sources = f"{KNOWLEDGE}/sources.yml"
    space.write({sources: space.read(sources).replace("v1", "release/2")})
    report = space.json(refresh)
    assert (len(report["moved"]), len(report["renamed"])) == (1, 1)
    assert ("another site" in notes(space), "another disk" in notes(space), "@v1" in notes(space)) == (
        True,
        False,
        False,
    )
    space.write({sources: space.read(sources).replace("release/2", "v9")})
    assert "v9" in space.json(refresh, 1)["errors"][0]["reason"]


def test_git_follows_no_redirect(space, site):
    site.pages["/kiln.git/info/refs?service=git-upload-pack"] = Reply("", 302, {"Location": f"{site.url}/other"})
    space.run(f"{INIT} --url {site.url}/kiln.git")
    assert "it redirects" in space.json(REFRESH, 1)["errors"][0]["reason"]
    assert site.hits("/other") == 0


def test_a_roots_selector_chooses_the_text(space, site):
    site.pages["/docs/"] = html_page(
        "Advert", f"Buy now.</p><div class=doc><h1>Taking backups</h1>{MANUAL['backup'][1]}</div>"
    )
    space.run(f"{INIT} --url {site.url}/docs/ --selector .doc")
    space.run(REFRESH)
    assert ("another disk" in notes(space), "Buy now" in notes(space)) == (True, False)


@pytest.mark.parametrize(
    ("root", "said"),
    [
        ("url: 'https://git.example/a', ref: main", "git+https://git.example/a"),
        ("url: 'git+ssh://git.example/a'", "not an http or https address"),
        ("url: 'file:docs', include: 'https://git.example/a'", "not a pattern"),
    ],
)
def test_a_faulty_root_is_refused_with_its_remedy(space, root, said):
    space.run(INIT)
    space.write({f"{KNOWLEDGE}/sources.yml": f"roots: [{{{root}}}]"})
    assert said in space.refused("knowledge audit keeper")


def test_links_that_are_written_for_the_built_site_lead_to_the_notes(space):
    links = ["/docs/ops/replicas/", "replicas", "/ops/replicas.html#lag", "/replicas", "/docs/other/replicas"]
    listed = " ".join(f"[{number}]({link})" for number, link in enumerate(links))
    space.write(
        {
            "www/docs/ops/backup.md": f"# Backups\n\n{MANUAL['backup'][1]} {listed}\n",
            "www/docs/ops/replicas/index.md": f"# Replicas {{#top}}\n\n{MANUAL['replicas'][1]}\n\n## Lag\n\nSeconds.\n",
        }
    )
    space.run(f"{INIT} --url www/docs --keep ops/")
    space.run(REFRESH)
    written = [link.rpartition("#")[2] for link in re.findall(r"\[\d\]\((.*?)\)", notes(space))]
    assert written == ["replicas-top", "replicas-top", "lag", *links[3:]]
    assert "top" not in space.read(f"{KNOWLEDGE}/index.md")
