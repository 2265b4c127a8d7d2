# What the scripts of this folder share: the project's root, a scratch folder, Maven and checks.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# check DESCRIPTION COMMAND...: the command ends the script if it fails.
check() {
  echo "-- $1"
  "${@:2}"
}

# maven FOLDER ARGUMENT...: shows the build's output only if it fails.
maven() {
  (cd "$1" && mvn --batch-mode --no-transfer-progress "${@:2}") >"$scratch/maven.log" 2>&1 || {
    tail -n 100 "$scratch/maven.log" >&2
    fail "mvn ${*:2}"
  }
}

# bom_modules POM: the modules that a BOM lists, which are the published ones.
bom_modules() {
  sed -n '/<dependencyManagement>$/,/^ *<\/dependencyManagement>/ s|.*<artifactId>\(.*\)</artifactId>|\1|p' "$1"
}

# version_of FOLDER: the version of the project there.
version_of() {
  sed -n 's|^  <version>\(.*\)</version>|\1|p' "$1/pom.xml"
}
