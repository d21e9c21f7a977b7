# Templates for GitLab jobs that run a suite in shards on a pinned lavapipe, and merge the shards' reports.
#
# The pipeline sets VKSCOPE_RECIPES to this folder, VKSCOPE_SOURCE to what `install` takes, and VKSCOPE_SUITE. It may
# set VKSCOPE_SHA256, VKSCOPE_LAVAPIPE, VKSCOPE_OPTIONS and VKSCOPE_WRAPPER. The defaults are in the scripts, since a
# job's own variables would override the pipeline's.

.vkscope:
  # Any image with bash, glibc and micromamba will do.
  image: mambaorg/micromamba:2

.vkscope-test:
  extends: .vkscope
  script:
    - |
      tools=$(mktemp -d)
      bash "$VKSCOPE_RECIPES/install" "$tools" "$VKSCOPE_SOURCE" "${VKSCOPE_LAVAPIPE:-26.2.3}"
      export PATH=$tools/bin:$PATH
    - |
      shard=${CI_NODE_INDEX:-1}/${CI_NODE_TOTAL:-1}
      read -ra options <<<"${VKSCOPE_OPTIONS//$'\n'/ }"
      read -ra wrapper <<<"${VKSCOPE_WRAPPER//$'\n'/ }"
      "${wrapper[@]}" with-lavapipe vkscope test --shard "$shard" \
        --save "vkscope-shards/${shard/\//-of-}.report" "${options[@]}" -- "$VKSCOPE_SUITE"
  artifacts:
    when: always
    paths: [vkscope-shards]

.vkscope-merge:
  extends: .vkscope
  when: always
  script:
    - |
      tools=$(mktemp -d)
      bash "$VKSCOPE_RECIPES/install" "$tools" "$VKSCOPE_SOURCE"
      export PATH=$tools/bin:$PATH
    - vkscope merge vkscope-shards/*.report --html vkscope-report/report.html --junit vkscope-report/report.xml
  artifacts:
    when: always
    paths: [vkscope-report]
    reports:
      junit: vkscope-report/report.xml
