import assert from 'node:assert/strict';
import { check, diagnosticsOf } from '../../support/check';

describe('a layout', () => {
  it('says how each partner lies, and what they share', () => {
    check(`
      rect wall 0 0 10 10
      //   ^^^^ overlap: wall overlaps 3 rectangles: door (partly over it, sharing 2×6 at 8,2), #2 (which is inside it, sharing 1×1 at 1,1) and twin (identical, sharing 10×10 at 0,0).
      rect door 8 2  4  6
      //   ^^^^ overlap: door overlaps wall (partly over it, sharing 2×6 at 8,2).
         rect   1 1  1  1
      // ^^^^ overlap: wall (which is around it, sharing 1×1 at 1,1)
      rect twin 0 0 10 10 tag=copy
      //   ^^^^ overlap: 2 rectangles
      allow copy door
      allow copy copy
    //^^^^^^^^^^^^^^^ unused-allow
    `);
  });

  it('is exact, so that an edge at 1.1 + 2.2 only touches one at 3.3', () => {
    check(`
      field open
        rect a 1.1 0 2.2 1
        rect b 3.3 0 1 1
      field closed touching=overlap
        rect a 1.1 0 2.2 1
        //   ^ overlap: b (touching it, sharing 0×1 at 3.3,0)
        rect b 3.3 0 1 1
        //   ^ overlap
    `);
  });

  it('measures gaps and what reaches too far', () => {
    check(`
      field 10x10 gap=2
        rect a -1 0 3 12
        //   ^ too-close: a is closer than 2 to b (1.5 away).
        //   ^ out-of-bounds: a reaches past the 10×10 field by 1 on the left and by 2 at the bottom.
        rect b 3.5 0 3 3
        //   ^ too-close
        rect c 5 1 2 1 in=b
        //   ^ outside-parent: c reaches past its parent b by 0.5 on the right.
    `);
  });

  it('keeps the gap of the last line that matches, and says when one can have no effect', () => {
    check(`
      field gap=1
        rect a 0 0 1 1
        //   ^ too-close: a is too close to 2 rectangles: b (2 away, and needs 3) and c (0.5 away, and needs 1).
        rect b 3 0 1 1
        //   ^ too-close: b is closer than 3 to a (2 away).
        rect c 0 1.5 1 1
        //   ^ too-close
        rect d 4 0 1 1
        gap b * 0
        gap a b 3
        layer top
        rect e 0 0 1 1
        gap e a 1
      //^^^^^^^ unused-allow: Add a collide line
    `);
  });

  it('compares shares exactly, and keeps a margin', () => {
    check(`
      field 10x10 iou=0.5 margin=1
        rect a 1 1 0.3 1
        //   ^ overlap: b (partly over it, sharing 0.2×1 at 1.1,1, IoU 0.5)
        rect b 1.1 1 0.3 1
        //   ^ overlap
        rect c 5 5 3 1
        rect d 6.000001 5 3 1
        //   ^ out-of-bounds: d reaches into the margin of 1 in the 10×10 field, by 0.000001 on the right.
    `);
  });

  it('answers a probe, and checks hits=', () => {
    check(`
      rect a 0 0 5 5
      rect   5 0 5 5
      probe p 1 1 4 1 hits=2
      //    ^ probe: Probe p overlaps 1 rectangle: #0 a; it touches 1: #1.
      //              ^^^^^^ test-failed: overlaps 1 rectangle, not 2
      probe point 20 20 0 0 hits=0
      //    ^^^^^ probe: overlaps nothing
    `);
  });

  it('fails hits= only if no broken line can make up the difference', () => {
    check(`
      rect a 0 0 5 5
      rect b 0 0 5
      //         ^ syntax
      probe p 1 1 1 1 hits=2
      //    ^ probe
      probe q 1 1 1 1 hits=3
      //    ^ probe
      //              ^^^^^^ test-failed
      probe r 1 1 1 1 hits=0
      //    ^ probe
      //              ^^^^^^ test-failed
    `);
  });

  it('reports one error for a misspelt option, not one for each line that relies on it', () => {
    check(`
      rect a 0 0 5 5 tga=t
      //             ^^^ syntax: Did you mean tag?
      rect b 1 1 5 5
      allow t b
      field 2x1 slid=step
      //        ^^^^ syntax: Did you mean slide?
      wall 0 0
    `);
  });

  it('reports one error for a wrong name, with the nearest spelling', () => {
    check(`
      layer floor
      rect room 0 0 9 9
      rect sofa 1 1 2 2 in=rom
      //                   ^^^ unknown-name: Did you mean room?
      collide floor flor
      //            ^^^^ unknown-name: Did you mean floor?
      allow sofas *
      //    ^^^^^ unknown-name: Did you mean sofa?
    `);
  });

  it('reports one error for a cycle', () => {
    check(`
      rect a 0 0 9 9 in=c
      rect b 1 1 5 5 in=a
      rect c 2 2 1 1 in=b
      //                ^ cycle: c would be inside itself, by way of b and 1 other.
      rect d 20 0 1 1 in=d
      //                 ^ cycle: d would be inside itself.
    `);
  });

  it('stops counting at 99, and still names the lowest five', () => {
    const pile = (count) => diagnosticsOf('rect 0 0 1 1\n'.repeat(count));
    assert.match(pile(99)[98].message, /^#98 overlaps 98 rectangles: #0 .* and 93 more\.$/);
    assert.match(pile(100)[2].message, /^#2 overlaps 99 or more rectangles: #0 .* and more\.$/);
    assert.deepEqual(
      pile(500)[2].related.map((it) => it.line),
      [0, 1, 3, 4, 5],
    );
  });

  it('tells names apart whose hashes are equal', () => {
    check(`
      rect costarring 0 0 1 1
      rect liquid     2 0 1 1
      rect child      2 0 1 1 in=liquid
    `);
  });
});
