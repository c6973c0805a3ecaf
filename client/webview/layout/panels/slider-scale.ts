import { ONE, type Exact } from '../../../../core/geometry';
import { roundStep, unitOfNumbers } from '../../../../core/layout/arranging';

/** More steps than this could not be told apart under a pointer. */
const MAX_STEPS = 1000;
const FEWEST_STEPS = 10;

export interface SliderScale {
  readonly least: Exact;
  readonly most: Exact;
  readonly step: Exact;
}

/**
 * From 0 to about twice the value, in steps of its last decimal place, so that a count stays whole.
 * An earlier scale stays while the value is on it, and short of its end.
 */
export function sliderScaleFor(value: Exact, earlier?: SliderScale): SliderScale {
  const unit = Math.min(unitOfNumbers([value]), earlier?.step ?? ONE);
  const isOnIt = earlier && value >= earlier.least && value < earlier.most;
  const size = Math.abs(value);
  const grain = roundStep(size / 2);
  const reach = Math.max(Math.ceil((2 * size) / grain) * grain, FEWEST_STEPS * unit);
  const { least, most } = isOnIt ? earlier : { least: value < 0 ? -reach : 0, most: reach };
  const finest = 10 ** Math.ceil(Math.log10((most - least) / MAX_STEPS));
  return { least, most, step: Math.max(unit, finest) };
}
