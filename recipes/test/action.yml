name: vkscope test
description: Installs vkscope and a pinned lavapipe, runs one shard of a suite, and uploads its report for the merge action

inputs:
  vkscope:
    description: A release archive or wheel (a path or a URL), git+URL#COMMIT, or the folder of a checkout
    required: true
  sha256:
    description: The checksum that the archive or wheel must have
    default: ""
  lavapipe:
    description: The version of conda-forge's lavapipe
    default: 26.2.3
  suite:
    description: A folder of captures, or a TOML file
    required: true
  shard:
    description: Which part of the tests to run, as K/N
    default: 1/1
  options:
    description: Further arguments of `vkscope test`, split at white space
    default: ""
  wrapper:
    description: A command to run the tests under, such as `xvfb-run -a`, split at white space
    default: ""
  name:
    description: The name of the report, which must differ between the suites of one workflow
    default: vkscope

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
        generate-run-shell: false

    - name: Install vkscope and lavapipe
      shell: bash
      env:
        VKSCOPE_SOURCE: ${{ inputs.vkscope }}
        VKSCOPE_SHA256: ${{ inputs.sha256 }}
        VKSCOPE_LAVAPIPE: ${{ inputs.lavapipe }}
      run: |
        bash "$GITHUB_ACTION_PATH/../install" "$RUNNER_TEMP/vkscope" "$VKSCOPE_SOURCE" "$VKSCOPE_LAVAPIPE"
        echo "$RUNNER_TEMP/vkscope/bin" >>"$GITHUB_PATH"

    - name: Run the tests
      id: test
      shell: bash
      env:
        VKSCOPE_SUITE: ${{ inputs.suite }}
        VKSCOPE_SHARD: ${{ inputs.shard }}
        VKSCOPE_OPTIONS: ${{ inputs.options }}
        VKSCOPE_WRAPPER: ${{ inputs.wrapper }}
      run: |
        part=${VKSCOPE_SHARD/\//-of-}
        report=$(mktemp -d -p "$RUNNER_TEMP")/$part.report
        printf 'part=%s\nreport=%s\n' "$part" "$report" >>"$GITHUB_OUTPUT"
        read -ra options <<<"${VKSCOPE_OPTIONS//$'\n'/ }"
        read -ra wrapper <<<"${VKSCOPE_WRAPPER//$'\n'/ }"
        "${wrapper[@]}" with-lavapipe \
          vkscope test --shard "$VKSCOPE_SHARD" --save "$report" "${options[@]}" -- "$VKSCOPE_SUITE"

    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() && steps.test.outputs.report }}
      with:
        name: ${{ inputs.name }}-shard-${{ steps.test.outputs.part }}
        path: ${{ steps.test.outputs.report }}
        overwrite: true
