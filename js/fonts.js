// Every font, by the name that the engine knows it by.

import notoEmojiLight from '../www/font/NotoEmoji-Light.ttf';
import notoSansBold from '../www/font/NotoSans-Bold.ttf';
import notoSansRegular from '../www/font/NotoSans-Regular.ttf';
import notoSignsRegular from '../www/font/NotoSigns-Regular.ttf';
import baloo2 from '../www/font/packs/Baloo2.ttf';
import bangers from '../www/font/packs/Bangers.ttf';
import bubblegumSans from '../www/font/packs/BubblegumSans.ttf';
import creepster from '../www/font/packs/Creepster.ttf';
import fredoka from '../www/font/packs/Fredoka.ttf';
import grandstander from '../www/font/packs/Grandstander.ttf';
import lilitaOne from '../www/font/packs/LilitaOne.ttf';
import titanOne from '../www/font/packs/TitanOne.ttf';
import dinosaurs from '../www/font/packs/dinosaurs.ttf';
import fairyTale from '../www/font/packs/fairy-tale.ttf';
import farm from '../www/font/packs/farm.ttf';
import halloween from '../www/font/packs/halloween.ttf';
import ocean from '../www/font/packs/ocean.ttf';
import space from '../www/font/packs/space.ttf';
import vehicles from '../www/font/packs/vehicles.ttf';
import winter from '../www/font/packs/winter.ttf';

export default {
  'NotoEmoji-Light': notoEmojiLight,
  'NotoSans-Bold': notoSansBold,
  'NotoSans-Regular': notoSansRegular,
  'NotoSigns-Regular': notoSignsRegular,
  'packs/Baloo2': baloo2,
  'packs/Bangers': bangers,
  'packs/BubblegumSans': bubblegumSans,
  'packs/Creepster': creepster,
  'packs/Fredoka': fredoka,
  'packs/Grandstander': grandstander,
  'packs/LilitaOne': lilitaOne,
  'packs/TitanOne': titanOne,
  'packs/dinosaurs': dinosaurs,
  'packs/fairy-tale': fairyTale,
  'packs/farm': farm,
  'packs/halloween': halloween,
  'packs/ocean': ocean,
  'packs/space': space,
  'packs/vehicles': vehicles,
  'packs/winter': winter,
};
