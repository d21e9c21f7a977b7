"""never_sampled.py CAPTURE: lists the textures that no shader reads, the largest first."""

import math
import sys

import vkscope


def main(path: str) -> None:
    with vkscope.open(path) as capture:
        read = {
            binding.resource
            for draw in capture.draws(accessed=True)
            for binding in draw.inputs
            # Where accesses could not be measured, `accessed` is None, and the texture may have been read.
            if binding.used and binding.accessed is not False
        }
        textures = [
            image
            for image in capture.resources.values()
            if isinstance(image, vkscope.ImageResource) and "VK_IMAGE_USAGE_SAMPLED_BIT" in image.usage
        ]
    for image in sorted(textures, key=lambda image: -math.prod(image.extent) * image.layers):
        if image.id not in read:
            print(image.id, image.name or "-", "x".join(map(str, image.extent)), image.format)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
