-- What failed episodes proposed
SELECT scenario, json_extract(data, '$.text') FROM events
JOIN episodes ON id = episode JOIN outcomes USING (episode)
WHERE events.kind = 'proposal' AND status = 'failed';

-- Which tools are refused most, and on what ground
SELECT json_extract(data, '$.tool'), json_extract(data, '$.ground'), count(*) FROM events
WHERE kind = 'refusal' GROUP BY 1, 2 ORDER BY 3 DESC;

-- The scenarios that take the most tokens
SELECT scenario, sum(input_tokens), sum(cost) FROM calls JOIN episodes ON id = episode
GROUP BY 1 ORDER BY 2 DESC LIMIT 10;
