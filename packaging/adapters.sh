# The checks of ./run on the adapters and on neural. Their dependencies and code come from the manual.
# They use its variables and functions.

# blocks PAGE LANGUAGE FOLDER: saves the page's code in that language as Manual1.LANGUAGE and so on.
# The page is from the folder that $manual names, or else from the present manual.
blocks() {
  mkdir -p "$3"
  awk -v language="$2" -v folder="$3" '
    /^```/ { file = $0 == "```" language ? folder "/Manual" ++count "." language : ""; next }
    file { print > file }
    END { exit !count }' "${manual:-$scratch/installed/docs}/$1.md" || fail "$1.md has no $2"
}

# project_from PAGE SKELETON: copies a project of this folder, and adds the page's dependencies.
project_from() {
  cp -r "$root/packaging/$2" "$scratch/$1"
  blocks "$1" xml "$scratch/$1"
  sed -i "/^  <dependencies>\$/r $scratch/$1/Manual1.xml" "$scratch/$1/pom.xml"
}

# build_adapter PAGE: builds the page's classes with a program that calls them.
build_adapter() {
  local sources=$scratch/$1/src/main/java/com/example/adapter
  project_from "$1" "$1"
  blocks "$1" java "$sources"
  sed -i '1i package com.example.adapter;' "$sources"/Manual*.java
  build_user "$scratch/$1" installed
}

# prints EXPECTED COMMAND...
prints() {
  local output
  output=$("${@:2}" 2>"$scratch/stderr") || fail "${*:2}: $output $(tail -n 40 "$scratch/stderr")"
  [[ $output == "$1" ]] || fail "${*:2} printed: $output"
}

question="Is the town library closing?"
loop="It is.$(printf ' The library will close in March.%.0s' {1..12})"
notes=$'# Bread\n\nYeast feeds on sugar.\n\n# Tides\n\nThe moon pulls the sea.'

# Each program is told the question, two answers and a document. It prints the answer that it kept,
# whether the second prompt named the loop, and the source of each chunk.
adapter_works() {
  prints $'Yes.\ntrue\n[notes.md, notes.md]' java "$@" "$question" "$loop" Yes. "$notes"
}

langchain4j_works() {
  build_adapter langchain4j
  adapter_works -cp "$scratch/langchain4j/target/classes:$scratch/langchain4j/target/dependency/*" \
    com.example.adapter.Main
}

# The guardrail reads private fields, which differ between these releases.
later_langchain4j_works() {
  local release
  for release in 1.22.0 1.24.0; do
    maven "$scratch/installed" -Dmaven.repo.local="$scratch/installed-repository" -Dquick \
      -Dlangchain4j.version=$release -pl coherence-langchain4j test
  done
}

# beside_neural LINE: adds the manual's neural after that line of the LangChain4j project's POM.
beside_neural() {
  local project=$scratch/beside
  rm -rf "$project"
  cp -r "$scratch/langchain4j" "$project"
  rm -r "$project/target"
  blocks neural xml "$project"
  sed -i "\|$1|r $project/Manual1.xml" "$project/pom.xml"
  build_user "$project" installed
  compgen -G "$project/target/dependency/coherence-neural-*" >/dev/null || fail "neural was not added"
  adapter_works -cp "$project/target/classes:$project/target/dependency/*" com.example.adapter.Main
}

# Of two versions of a jar that are equally near, Maven takes the first.
jackson_works_in_both_orders() {
  beside_neural '^  <dependencies>$'
  beside_neural '<!-- Last -->'
}

spring_ai_works() {
  build_adapter spring-ai
  adapter_works -jar "$scratch/spring-ai/target/adapter.jar"
}

# Batches and threads may move a score of neural by 0.001.
is_near() {
  awk -v a="${1%% *}" -v b="${2%% *}" 'BEGIN { exit !(a != "" && (a - b) ^ 2 < 0.002 ^ 2) }' ||
    fail "the score is $1, not $2"
}

neural_works() {
  local target=$scratch/neural/target
  project_from neural consumer
  build_user "$scratch/neural" installed
  neural=$(score java -Dcoherence.model=neural -cp "$(class_path neural)" com.example.consumer.Main)
  [[ $neural != "$expected" ]] || fail "neural gave the score of general"
  is_near "$(score "${javas[-1]}" -Dcoherence.model=neural \
    --module-path "$target/consumer.jar:$target/dependency" \
    --module com.example.consumer/com.example.consumer.Main)" "$neural"
}

# pyspark_gives SCORE MORE_JARS OPTION...: runs the manual's job in local mode, on the installed jar.
pyspark_gives() {
  local folder=$scratch/spark row
  local jar=$scratch/installed-repository/org/textcoherence/coherence-spark/$version/coherence-spark-$version.jar
  rm -rf "$folder"
  blocks spark python "$folder"
  mv "$folder/Manual1.python" "$folder/job.py"
  printf '{"id": "sound", "text": "**The** %s"}\n{"id": "null"}\n' "${text#The }" >"$folder/in.jsonl"
  (cd "$folder" && SPARK_LOCAL_IP=127.0.0.1 spark-submit --master 'local[2]' --conf spark.ui.enabled=false \
    --jars "$jar$2" "${@:3}" job.py in.jsonl out) >"$folder/log" 2>&1 || fail "$(tail -n 100 "$folder/log")"
  grep -qxF '{"id":"null"}' "$folder"/out/*.json || fail "a null text gave: $(cat "$folder"/out/*.json)"
  row=$(grep -h sound "$folder"/out/*.json)
  [[ -n ${manual:-} || $row == *'"verdict":{"passes":true,"problems":[]'* ]] || fail "PySpark wrote: $row"
  [[ $row =~ \"score\":([^,]+),\"percentile\":[0-9.]+,\"segments\":\[\{\"start\":0,.*\"entities\":\[\" ]] ||
    fail "PySpark wrote: $row"
  is_near "${BASH_REMATCH[1]}" "$1"
}

pyspark_works() {
  pyspark_gives "$expected" ""
  grep -q '"headings":\[' "$scratch"/spark/out/*.json || fail "the segments have no headings"
}

released_pyspark_works() {
  local manual
  for manual in "$scratch"/installed/coherence-checks/src/test/resources/*/manual; do
    pyspark_gives "$expected" ""
  done
}

pyspark_works_with_neural() {
  local jars=$scratch/neural/target/dependency
  local hub=${HF_HUB_CACHE:-${HF_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/huggingface}/hub} revision
  revision=$(grep -Eo -m 1 '[0-9a-f]{40}' "$scratch/installed/docs/neural.md")
  tar -chf "$scratch/smol.tar" -C "$hub/models--HuggingFaceTB--SmolLM2-135M/snapshots/$revision" \
    config.json tokenizer.json model.safetensors
  HF_HUB_OFFLINE=1 HF_HUB_CACHE=$scratch/no-cache pyspark_gives "$neural" \
    "$(printf ',%s' "$jars"/coherence-neural-*.jar "$jars"/onnxruntime-*.jar)" \
    --archives "$scratch/smol.tar#smol" --conf spark.coherence.model=neural \
    --conf spark.coherence.setting.neural.model=smol
}
