import { BackOff } from '@retrykit/core';
import { init, type EChartsOption, type LineSeriesOption } from 'echarts';
import { seededRandom } from './random.js';
import { SCENARIO } from './scenario.js';
import type { Result } from './simulate.js';
import type { Latency } from './slow-calls.js';
import { changingQuota, type Comparison } from './unknown-quotas.js';

// Okabe and Ito's palette, which readers with colour blindness can tell apart.
const COLOURS = ['#d55e00', '#e69f00', '#0072b2', '#009e73', '#cc79a7', '#56b4e9'];

/** The load on the server over time, as SVG. */
export function drawLoad(results: readonly Result[]): string {
  const { outage, capacity, duration } = SCENARIO;
  const landmarks: LineSeriesOption = {
    type: 'line',
    markArea: {
      itemStyle: { color: '#00000014' },
      data: [[{ name: 'outage', xAxis: outage.from }, { xAxis: outage.to }]],
    },
    markLine: {
      symbol: 'none',
      lineStyle: { color: '#444' },
      label: { formatter: 'capacity', position: 'insideEndTop' },
      data: [{ yAxis: capacity }],
    },
  };
  return draw({
    title: { text: 'Load on a server through a short outage' },
    xAxis: { ...axis('seconds'), max: duration },
    yAxis: axis('requests per second'),
    series: [
      ...results.map(({ name, load }) =>
        line(
          name,
          load.map((rate, second) => [second + 0.5, rate]),
        ),
      ),
      landmarks,
    ],
  });
}

/** What each limiter gets through, and draws in 429s, under the quota that changes, as SVG. */
export function drawQuota({ ours, aws }: Comparison): string {
  const panels = [
    { name: 'served a second', of: 'served', grid: { top: 70, height: 115 } },
    { name: '429s a second', of: 'refused', grid: { top: 230, height: 115 } },
  ] as const;
  const quota = ours.timeline.map((_, index) => [index * 10 + 5, changingQuota(index * 10_000)]);
  return draw({
    title: { text: 'Finding a quota that halves, and later doubles' },
    grid: panels.map(({ grid }) => ({ ...grid, left: 80, right: 270 })),
    xAxis: panels.map((_, gridIndex) => ({ ...axis(gridIndex ? 'seconds' : ''), gridIndex })),
    yAxis: panels.map(({ name }, gridIndex) => ({ ...axis(name), gridIndex, splitNumber: 3 })),
    series: [
      { ...line('the quota', quota), step: 'middle', color: '#999' },
      ...panels.flatMap(({ of }, panel) =>
        Object.entries({ 'new RateLimiter()': ours, 'the AWS SDK’s limiter': aws }).map(
          ([name, { timeline }]) => ({
            ...line(
              name,
              timeline.map((counts, index) => [index * 10 + 5, counts[of] / 10]),
            ),
            xAxisIndex: panel,
            yAxisIndex: panel,
          }),
        ),
      ),
    ],
  });
}

/** The slowest tenth of calls, without and with a hedge, as SVG. */
export function drawLatency({ plain, hedged }: Record<'plain' | 'hedged', Latency>): string {
  const percentiles = Array.from({ length: 100 }, (_, index) => 90 + index / 10);
  return draw({
    title: { text: 'Latency when 3% of requests are slow' },
    xAxis: { ...axis('percentile of calls'), min: 90, max: 100 },
    yAxis: axis('milliseconds'),
    series: Object.entries({ 'no hedge': plain, 'new Hedge()': hedged }).map(
      ([name, { percentile }]) =>
        line(
          name,
          percentiles.map((each) => [each, percentile(each / 100)]),
        ),
    ),
  });
}

/** The first delays of the built-in back-offs, as SVG. */
export function drawDelays(): string {
  Math.random = seededRandom(SCENARIO.seed);
  const backOffs = {
    'fixed(100)': BackOff.fixed(100),
    'linear(100)': BackOff.linear(100),
    'fibonacci(100)': BackOff.fibonacci(100),
    'exponential(100)': BackOff.exponential(100),
    "exponential(100).jitter('full')": BackOff.exponential(100).jitter('full'),
    'decorrelatedJitter(100, 3000)': BackOff.decorrelatedJitter(100, 3000),
  };
  return draw({
    title: { text: 'Delays of the built-in back-offs (one draw of each random one)' },
    xAxis: { ...axis('retry'), min: 1 },
    yAxis: axis('delay in milliseconds'),
    series: Object.entries(backOffs).map(([name, backOff]) => ({
      ...line(
        name,
        backOff.preview(6).map((delay, index) => [index + 1, delay]),
      ),
      showSymbol: true,
    })),
  });
}

function axis(name: string): { type: 'value'; name: string; nameLocation: 'middle' } {
  return { type: 'value', name, nameLocation: 'middle' };
}

function line(name: string, data: number[][]): LineSeriesOption {
  return { type: 'line', name, data, showSymbol: false };
}

function draw(option: EChartsOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 900, height: 400 });
  chart.setOption({
    animation: false,
    backgroundColor: '#fff',
    color: COLOURS,
    grid: { left: 70, right: 270, top: 70, bottom: 50 },
    legend: {
      orient: 'vertical',
      left: 650,
      top: 'middle',
      itemGap: 16,
      icon: 'roundRect',
      itemHeight: 4,
    },
    ...option,
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
