"""Lints the templates for every region that samconfig.toml deploys to."""

import tomllib

from harness.tools import ROOT, SAM, SCRIPTS, run

ENVIRONMENTS = tomllib.loads((ROOT / "samconfig.toml").read_text())
REGIONS = {env["deploy"]["parameters"]["region"] for name, env in ENVIRONMENTS.items() if name != "version"}
TEMPLATES = sorted([*ROOT.glob("infra/*.yaml"), *ROOT.glob("infra/stacks/*.yaml")])


def test_every_template_is_valid_in_every_region_and_in_both_of_chinas():
    regions = sorted(REGIONS | {"cn-north-1", "cn-northwest-1"})
    # W3002 objects to local paths, which `sam deploy` replaces with uploads.
    options = ["--regions", *regions, "--ignore-checks", "W3002"]
    assert run(SCRIPTS / "cfn-lint", *options, "--template", *TEMPLATES) == ""


def test_the_sam_cli_accepts_the_root_template():
    assert "is a valid SAM Template" in run(SAM, "validate", "--lint", "--template", "infra/template.yaml")
