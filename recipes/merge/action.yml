name: vkscope merge
description: Joins the reports of the test action's shards, uploads the result, and fails if a test failed or a shard is missing

inputs:
  vkscope:
    description: A release archive or wheel (a path or a URL), git+URL#COMMIT, or the folder of a checkout
    required: true
  sha256:
    description: The checksum that the archive or wheel must have
    default: ""
  name:
    description: The name that the test action was given
    default: vkscope

runs:
  using: composite
  steps:
    - name: Install vkscope
      id: install
      shell: bash
      env:
        VKSCOPE_SOURCE: ${{ inputs.vkscope }}
        VKSCOPE_SHA256: ${{ inputs.sha256 }}
      run: |
        bash "$GITHUB_ACTION_PATH/../install" "$RUNNER_TEMP/vkscope" "$VKSCOPE_SOURCE"
        echo "$RUNNER_TEMP/vkscope/bin" >>"$GITHUB_PATH"
        echo "folder=$(mktemp -d -p "$RUNNER_TEMP")" >>"$GITHUB_OUTPUT"

    - uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.name }}-shard-*
        path: ${{ steps.install.outputs.folder }}/shards
        merge-multiple: true

    - name: Merge the reports
      shell: bash
      env:
        FOLDER: ${{ steps.install.outputs.folder }}
      run: |
        vkscope merge "$FOLDER"/shards/*.report --html "$FOLDER/merged/report.html" --junit "$FOLDER/merged/report.xml"

    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() && steps.install.outputs.folder }}
      with:
        name: ${{ inputs.name }}-report
        path: ${{ steps.install.outputs.folder }}/merged
        overwrite: true
