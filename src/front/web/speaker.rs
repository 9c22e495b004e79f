//! Plays notes. Nothing is set up until the first one is asked for.

use crate::page::app::{Note, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Default)]
pub(super) struct Speaker(Option<AudioContext>);

impl Speaker {
    /// A game goes on without its sound if the browser refuses.
    pub fn play(&mut self, sound: Sound) {
        self.0 = self.0.take().or_else(|| AudioContext::new().ok());
        if let Some(context) = &self.0 {
            let _ = context.resume();
            sound.notes().iter().for_each(|note| _ = pluck(context, note));
        }
    }
}

fn pluck(context: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let (tone, volume, begins) =
        (context.create_oscillator()?, context.create_gain()?, context.current_time() + note.begins);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(note.hertz);
    // To begin at full loudness would click.
    volume.gain().set_value_at_time(0.0, begins)?;
    volume.gain().linear_ramp_to_value_at_time(note.loudness, begins + 0.008)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, begins + note.lasts)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(begins)?;
    tone.stop_with_when(begins + note.lasts)
}
