//! A frame's image, and how it fills a window of another size.

pub struct FrameImage {
    pub frame: u32,
    pub size: [u32; 2],
    /// Three bytes a pixel.
    pub rgb: Vec<u8>,
}

impl FrameImage {
    /// As large as fits, centred on black, with no blending of pixels. `canvas` is `0RGB`, and not empty.
    pub fn paint(&self, canvas: &mut [u32], canvas_size: [u32; 2]) {
        let [width, height] = self.size.map(|side| side.max(1) as usize);
        let [room_x, room_y] = canvas_size.map(|side| side as usize);
        let (shown_x, shown_y) = (room_x.min(width * room_y / height), room_y.min(height * room_x / width));
        let (left, top) = ((room_x - shown_x) / 2, (room_y - shown_y) / 2);
        canvas.fill(0);
        let pixels = self.rgb.as_chunks::<3>().0;
        for (y, row) in canvas.chunks_exact_mut(room_x).skip(top).take(shown_y).enumerate() {
            let source = &pixels[y * height / shown_y * width..][..width];
            for (x, pixel) in row[left..][..shown_x].iter_mut().enumerate() {
                let [red, green, blue] = source[x * width / shown_x];
                *pixel = u32::from_be_bytes([0, red, green, blue]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted<const N: usize>(size: [u32; 2]) -> [u32; N] {
        let mut canvas = [9; N];
        FrameImage { frame: 1, size: [2, 1], rgb: vec![0, 0, 1, 0, 0, 2] }.paint(&mut canvas, size);
        canvas
    }

    #[test]
    fn an_image_keeps_its_shape_in_any_window() {
        assert_eq!(painted([4, 2]), [1, 1, 2, 2, 1, 1, 2, 2]);
        assert_eq!(painted([4, 1]), [0, 1, 2, 0]);
        assert_eq!(painted([2, 3]), [0, 0, 1, 2, 0, 0]);
        assert_eq!(painted([1, 1]), [0]);
    }
}
